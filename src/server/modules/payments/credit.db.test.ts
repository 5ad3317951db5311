import { randomUUID } from "node:crypto";
import { afterEach, expect, test, vi } from "vitest";
import { settingsFrom } from "~/domain/settings/schema";
import { recordCheckoutClick } from "~/server/modules/checkout/record-click";
import { listDestinations } from "~/server/modules/delivery";
import { paidSession, stripeEvent } from "../../../../tests/support/payment-events";
import { testShop } from "../../../../tests/support/shop";
import { testStorage, visitorFrom } from "../../../../tests/support/storage";
import { recordPayment } from "./record-payment";
import { revenueByAd } from "./revenue";
import { stripe } from "./stripe";

afterEach(() => vi.useRealTimers());

const email = "anna@example.com";
const consenting = (query = "") => ({
  ...visitorFrom(query),
  adMatch: { userAgent: "Phone", url: "https://funnel.example/" },
});
const from = (campaign: string) => visitorFrom(`?utm_source=fb&utm_campaign=${campaign}`);

const session = (fields = {}) =>
  paidSession({ customer: "cus", customer_details: { email }, amount_total: 4900, ...fields });
const subscribed = (id: string, client_reference_id: string) =>
  session({
    subscription: `sub_${id}`,
    invoice: `in_${id}`,
    payment_intent: null,
    client_reference_id,
  });
const invoice = (id: string, fields = {}) =>
  stripeEvent("invoice.paid", {
    id: `in_${id}`,
    amount_paid: 4900,
    billing_reason: "subscription_create",
    subscription: `sub_${id}`,
    customer: "cus",
    customer_email: email,
    ...fields,
  });
const refund = () =>
  stripeEvent("charge.refunded", { id: "ch", customer: "cus", amount_refunded: 4900 });

/** Each step takes a minute. */
async function shop() {
  vi.useFakeTimers({ toFake: ["Date"] });
  const { database, environment, submit, rows } = await testStorage(
    {},
    { META_PIXEL_ID: "1", META_ACCESS_TOKEN: "t" },
  );
  const destinations = listDestinations(settingsFrom({}), environment);
  const step = (work) => work.then(() => vi.advanceTimersByTime(60_000));
  return {
    signUp: (visitor, address = email) => step(submit({ email: address }, { visitor })),
    async click(visitor) {
      const id = randomUUID();
      await step(
        database.write((db) =>
          recordCheckoutClick(db, { id, plan: "monthly", market: "nl", visitor }, destinations),
        ),
      );
      return id;
    },
    async hear(event) {
      const fact = stripe.read(event);
      if (fact) await step(database.write((db) => recordPayment(db, "stripe", fact, destinations)));
    },
    net: async (touch = "last") =>
      (await revenueByAd(database.read, touch, settingsFrom({}))).map(({ campaign, net_cents }) => [
        campaign,
        net_cents,
      ]),
    told: async () =>
      (await rows("outbox"))
        .filter(({ flow }) => flow === "meta")
        .map(({ payload }) => JSON.parse(payload).event_name),
    rows,
  };
}

test.each(["session first", "invoice first"])(
  "%s: Meta hears one purchase from a consenting buyer, and none from a refusing one",
  async (order) => {
    const { signUp, click, hear, told } = await shop();
    const pay = async (id, reference) => {
      const events = [subscribed(id, reference), invoice(id)];
      for (const event of order === "session first" ? events : events.reverse()) await hear(event);
    };
    const agreed = consenting();
    await signUp(agreed);
    await pay("a", await click(agreed));
    expect(await told()).toEqual(["Lead", "InitiateCheckout", "Purchase"]);
    await pay("b", await click(visitorFrom()));
    expect(await told()).toEqual(["Lead", "InitiateCheckout", "Purchase"]);
  },
);

test("consent given after a sale does not reach back to it", async () => {
  const { click, hear, told } = await shop();
  const visitor = visitorFrom();
  const sale = subscribed("a", await click(visitor));
  await hear(sale);
  await click({ ...consenting(), ...visitor });
  await hear(refund());
  await hear(sale);
  expect(await told()).toEqual(["InitiateCheckout"]);
});

test("a consenting lead who pays through a mailed link is a purchase too", async () => {
  const { signUp, hear, told } = await shop();
  await signUp(consenting());
  await hear(session());
  expect(await told()).toEqual(["Lead", "Purchase"]);
});

test("the ads keep their sale when the buyer pays in another browser", async () => {
  const { signUp, click, hear, net } = await shop();
  await signUp(from("first"));
  await signUp(from("last"));
  await hear(session({ client_reference_id: await click(visitorFrom()) }));
  expect([await net("first"), await net("last")]).toEqual([[["first", 4900]], [["last", 4900]]]);
});

test("a newer signup beats an abandoned checkout", async () => {
  const { signUp, click, hear, net } = await shop();
  const old = from("old");
  await signUp(old);
  await click(old);
  await signUp(from("new"));
  await hear(session());
  expect(await net()).toEqual([["new", 4900]]);
});

test("what happens after a sale never moves it", async () => {
  const { signUp, click, hear, net, rows } = await shop();
  const stranger = session({ customer: null });
  await hear(stranger);
  const visitor = from("a");
  await signUp(visitor);
  const sale = subscribed("a", await click(visitor));
  await hear(sale);
  await signUp({ ...from("partner"), sessionId: visitor.sessionId }, "partner@example.com");
  await hear(stranger);
  await hear(sale);
  expect(await net()).toEqual([
    [null, 4900],
    ["a", 4900],
  ]);
  expect((await rows("payments")).map(({ person_id }) => person_id)).toEqual([null, 1]);
});

test("a refund goes to the subscription that was paid last, and a loose invoice is no sale", async () => {
  const { click, hear, net } = await shop();
  await hear(subscribed("1", await click(from("one"))));
  await hear(subscribed("2", await click(from("two"))));
  await hear(refund());
  await hear(invoice("x", { subscription: null, billing_reason: "manual" }));
  expect(await net()).toEqual([
    ["one", 4900],
    ["two", 0],
  ]);
});

test("a stranger's signup under the buyer's address wins no sale, and gives none away", async () => {
  const { enter, click, hear, revenue, rows } = await testShop();
  const stranger = from("stranger");
  await enter("anna", {}, { visitor: from("own") });
  await enter("anna", { name: "Iemand Anders" }, { visitor: stranger });
  const client_reference_id = await click(stranger);
  await hear(session({ customer: null }));
  expect(await revenue()).toMatchObject([{ campaign: "own", sales: 1 }]);

  await hear(paidSession({ client_reference_id }));
  expect((await rows("payments")).map(({ person_id }) => person_id)).toEqual([1, null]);
});
