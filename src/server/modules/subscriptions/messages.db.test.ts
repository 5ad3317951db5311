import { expect, test, vi } from "vitest";
import { settingsFrom } from "~/domain/settings/schema";
import { erase, readPerson, subjectByEmail } from "~/server/modules/privacy";
import { applyRetention } from "~/server/modules/privacy/retention";
import { testHistory } from "../../../../tests/support/history";
import {
  paidSession,
  paymentSecrets,
  stripeEvent,
  whopEvent,
} from "../../../../tests/support/payment-events";
import { visitorFrom } from "../../../../tests/support/storage";
import {
  on,
  stripeSubscription,
  testHooks,
  whopMembership,
} from "../../../../tests/support/subscription-events";
import { catchUpSubscriptions, readSubscribers } from ".";

const url = "https://hooks.example/in";
const everything = { name: "everything", url };
const named = { destinations: [everything, { name: "members", url, flows: ["subscription"] }] };

async function start(written = named, variables = {}) {
  const history = await testHistory(written, { ...paymentSecrets, ...variables });
  const deliver = await testHooks(history, written);
  const visitor = visitorFrom();
  await history.submit({}, { visitor });
  vi.setSystemTime("2026-12-20T15:00Z");
  const queued = async () =>
    (await history.rows("outbox")).filter(({ flow }) => flow === "subscription");
  const bodies = async () => (await queued()).map(({ payload }) => JSON.parse(payload));
  const types = async () => (await bodies()).map(({ type }) => type);
  return { ...history, visitor, deliver, queued, bodies, types };
}

const anna = stripeSubscription("anna");
const opening = [
  anna.state("created", "11-01", "active", "12-01"),
  anna.paid("11-01", { reason: "create" }),
];
const cancelling = anna.state("updated", "11-20", "active", "12-01", {
  cancel_at_period_end: true,
});
const ended = anna.state("deleted", "12-01", "canceled", "12-01");

test("each change goes once to the destination that names the flow, with the lead", async () => {
  const { deliver, queued, bodies, rows } = await start();
  const upgrade = anna.state("updated", "11-10", "active", "12-01", { price: 6050 * 2 });
  await deliver(...opening, ...opening, upgrade, cancelling, cancelling, ended, ended);

  expect((await queued()).map(({ destination }) => destination)).toEqual(Array(4).fill("members"));
  const [started, changed, cancelled, last] = await bodies();
  expect(cancelled).toEqual({
    flow: "subscription",
    type: "cancelling",
    provider: "stripe",
    subscription_id: "sub_anna",
    status: "cancelling",
    reason: null,
    cancel_at: "2026-12-01T12:00:00.000Z",
    price_id: "price_6050",
    monthly_cents: 6050,
    currency: "EUR",
    plan: null,
    email: "anna@example.com",
    timestamp: "2026-11-20T12:00:00.000Z",
    meta: {
      id: expect.stringMatching(/^subscription_/),
      lead: { email: "anna@example.com", name: "Anna Proef" },
      session_id: expect.any(String),
      attribution: expect.any(Object),
    },
  });
  expect([started, changed, last]).toMatchObject([
    { type: "activated", status: "active" },
    { type: "plan_changed", monthly_cents: 12_100 },
    { type: "ended", reason: "cancelled" },
  ]);
  expect((await rows("outbox")).filter(({ flow }) => flow === "purchase")).toHaveLength(1);
});

test("nothing is queued for a destination without flows, for WEBHOOK_URL, or of a test", async () => {
  for (const destinations of [[everything], []]) {
    const { deliver, queued } = await start({ destinations }, { WEBHOOK_URL: url });
    await deliver(...opening, ended);
    expect(await queued()).toEqual([]);
  }
  const { deliver, queued } = await start();
  const trying = stripeSubscription("anna", { livemode: false });
  await deliver(trying.paid("11-01"), trying.state("deleted", "12-01", "canceled", "12-01"));
  expect(await queued()).toEqual([]);
});

test("an event that comes late never takes the receiver back in time", async () => {
  const { deliver, types } = await start();
  await deliver(ended, ...opening, cancelling);
  expect(await types()).toEqual(["ended"]);
});

test("a message waits for the checkout that says who the buyer is", async () => {
  const { deliver, queued, bodies, click, visitor } = await start();
  const client_reference_id = await click(visitor);
  await deliver(stripeSubscription("work").paid("12-21", { reason: "create" }));
  expect(await queued()).toMatchObject([{ person_id: null, due_at: Date.now() + 30_000 }]);
  const ties = { subscription: "sub_work", customer: "cus_work", invoice: "in_work_12-21" };
  await deliver(
    paidSession({ ...ties, client_reference_id, amount_total: 6050, payment_intent: null }),
  );
  expect(await queued()).toMatchObject([{ due_at: Date.now() }]);
  expect(await bodies()).toMatchObject([
    { email: "work@example.com", meta: { lead: { name: "Anna Proef" } } },
  ]);
});

test("Whop's memberships are followed in both of its shapes", async () => {
  const { deliver, types } = await start();
  const member = whopMembership("anna");
  const older = (type, day, status, fields = {}) =>
    whopEvent(
      type,
      {
        id: "mem_anna",
        status,
        plan: { id: "plan_b" },
        renewal_period_end: "2026-12-08T12:00:00Z",
        ...fields,
      },
      on(day),
    );
  await deliver(
    member.state("activated", "10-01", "trialing", [on("10-01"), on("10-08")]),
    member.payment("succeeded", "10-08", "59.00", "subscription_cycle"),
    member.payment("failed", "11-08", "59.00", "subscription_cycle"),
    member.state("updated", "11-10", "active", [on("11-08"), on("12-08")]),
    older("membership.updated", "11-12", "active"),
    older("membership.cancel_at_period_end_changed", "11-20", "active", {
      cancel_at_period_end: true,
    }),
    older("membership.deactivated", "12-08", "canceled"),
    older("membership.activated", "12-15", "active", {
      renewal_period_end: "2027-01-15T12:00:00Z",
    }),
  );
  expect(await types()).toEqual([
    "trial_started",
    "activated",
    "past_due",
    "recovered",
    "plan_changed",
    "cancelling",
    "ended",
    "reactivated",
  ]);
});

test("disputes and failed refunds go out on this flow, also for a lifetime sale", async () => {
  const { deliver, bodies, rows } = await start();
  const ties = { charge: "ch_1", payment_intent: "pi_1" };
  const dispute = (type, status, day) =>
    stripeEvent(
      `charge.dispute.${type}`,
      { id: "dp_1", ...ties, amount: 49_900, status, created: on("12-10") },
      on(day),
    );
  const events = [
    paidSession({ payment_intent: "pi_1", customer_email: "anna@example.com" }, on("12-01")),
    stripeEvent(
      "charge.refunded",
      { id: "ch_1", payment_intent: "pi_1", amount_refunded: 5000 },
      on("12-02"),
    ),
    stripeEvent(
      "refund.failed",
      { id: "re_1", ...ties, amount: 5000, status: "failed" },
      on("12-05"),
    ),
    dispute("created", "needs_response", "12-10"),
    dispute("closed", "lost", "12-15"),
  ];
  await deliver(...events, ...events);
  const meta = { lead: { email: "anna@example.com" } };
  expect(await bodies()).toMatchObject([
    { type: "refund_failed", amount_cents: 5000, subscription_id: null, meta },
    { type: "dispute_opened", amount_cents: 49_900, payment_id: "dp_1", meta },
    { type: "dispute_lost", timestamp: "2026-12-15T12:00:00.000Z", meta },
  ]);
  const purchases = (await rows("outbox")).filter(({ flow }) => flow === "purchase");
  expect(purchases.map(({ payload }) => payload).join()).not.toMatch(/dispute|failed/);
});

test("what was stored before is no news, and its next change is", async () => {
  const { pay, database, deliver, types } = await start();
  await pay({ subscription: "mem_anna", email: "anna@example.com", at: on("11-08") * 1000 });
  await catchUpSubscriptions(database, settingsFrom({}));
  const member = whopMembership("anna");
  await deliver(member.payment("succeeded", "12-08", "49.00", "subscription_cycle"));
  expect(await types()).toEqual([]);
  await deliver(member.state("updated", "12-10", "canceled", [on("11-08"), on("12-10")]));
  expect(await types()).toEqual(["ended"]);
});

test.each(["anna", "stranger"])(
  "%s's export has the subscription, and erasure leaves only its figures",
  async (who) => {
    const { deliver, database, tablesHolding, bodies } = await start();
    const theirs = stripeSubscription(who, { id: "one" });
    await deliver(
      theirs.paid("11-01", { reason: "create" }),
      theirs.state("updated", "11-20", "active", "12-01", { cancel_at_period_end: true }),
    );
    const email = `${who}@example.com`;
    const { subscriptions } = await readPerson(
      database.read,
      await subjectByEmail(database.read, email),
      10,
    );
    expect(subscriptions).toMatchObject([
      {
        subscription: "sub_one",
        phases: [{ status: "active" }, { status: "cancelling" }, { status: "ended" }],
        facts: [{ type: "bill" }, { type: "snapshot" }],
      },
    ]);

    const figures = () => readSubscribers(database.read, settingsFrom({}), "2026-12-20");
    const before = await figures();
    await erase(database, email);
    expect(await bodies()).toEqual([]);
    await deliver(theirs.state("deleted", "12-01", "canceled", "12-01"));
    expect(await bodies()).toMatchObject([{ type: "ended", email: null, meta: { lead: null } }]);
    expect(await tablesHolding(new RegExp(`${who}@`))).toEqual([]);
    expect(await figures()).toEqual(before);
  },
);

test("the messages about a buyer who never signed up go when their address expires", async () => {
  const { deliver, database, tablesHolding } = await start();
  await deliver(stripeSubscription("stranger", { id: "one" }).paid("01-01"));
  await database.write((db) => db.updateTable("outbox").set({ state: "delivered" }).execute());
  await applyRetention(database, { leadDays: 200 });
  expect(await tablesHolding(/stranger@/)).toEqual([]);
});
