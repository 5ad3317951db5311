import { randomUUID } from "node:crypto";
import fc from "fast-check";
import { afterEach, expect, test, vi } from "vitest";
import { settingsFrom } from "~/domain/settings/schema";
import { recordCheckoutClick } from "~/server/modules/checkout/record-click";
import { paidSession, stripeEvent, whopEvent } from "../../../../tests/support/payment-events";
import { onPostgres, testStorage, visitorFrom } from "../../../../tests/support/storage";
import { recordPayment } from "./record-payment";
import { revenueByAd } from "./revenue";
import { stripe } from "./stripe";
import { whop } from "./whop";

afterEach(() => vi.useRealTimers());

const day = (n: number) => Math.floor(Date.now() / 1000) + n * 86_400;
const [clickA, clickB] = [randomUUID(), randomUUID()];

const invoice = (id, amount_paid, reason, who, at) =>
  stripeEvent(
    "invoice.paid",
    {
      id,
      amount_paid,
      billing_reason: `subscription_${reason}`,
      customer: `cus_${who}`,
      customer_email: `${who}@elsewhere.example`,
      parent: { subscription_details: { subscription: `sub_${who}` } },
    },
    at,
  );
const subscribed = (who, fields) => ({
  payment_intent: null,
  customer: `cus_${who}`,
  subscription: `sub_${who}`,
  invoice: `in_${who}0`,
  ...fields,
});
const refunded = (amount_refunded, at) =>
  stripeEvent(
    "charge.refunded",
    { id: "ch_a", customer: "cus_a", payment_intent: "pi_a", amount_refunded },
    at,
  );
const later = (amount) => ({ amount, currency: "usd", decimals: 2 });

const history = [
  // Campaign a: a trial, its first payment, a renewal, and two partial refunds that total 20.
  paidSession(subscribed("a", { amount_total: 0, client_reference_id: clickA }), day(0)),
  invoice("in_a0", 0, "create", "a", day(0)),
  invoice("in_a1", 5900, "cycle", "a", day(7)),
  invoice("in_a2", 5900, "cycle", "a", day(37)),
  refunded(500, day(38)),
  refunded(2000, day(39)),
  // Campaign b: a bank debit that clears later, reported by its session and by its invoice.
  paidSession(
    subscribed("b", { amount_total: 4900, payment_status: "unpaid", client_reference_id: clickB }),
    day(0),
  ),
  {
    ...paidSession(subscribed("b", { amount_total: 4900, client_reference_id: clickB }), day(5)),
    type: "checkout.session.async_payment_succeeded",
  },
  invoice("in_b0", 4900, "create", "b", day(5)),
  // Nobody we know: one payment, and one checkout that is never paid.
  paidSession({ customer_details: { email: "stranger@example.com" } }, day(1)),
  paidSession({ payment_status: "unpaid" }, day(1)),
  // Campaign c, by address, in both of Whop's shapes.
  whopEvent(
    "payment.succeeded",
    {
      id: "pay_1",
      total: 19.99,
      currency: "usd",
      user: { email: "C@Example.com" },
      membership: { id: "mem_1" },
      billing_reason: "subscription_create",
    },
    day(0),
  ),
  whopEvent(
    "payment.succeeded",
    {
      id: "pay_2",
      total: later("49.50"),
      customer_email: "c@example.com",
      membership_id: "mem_1",
      billing_reason: "subscription_cycle",
    },
    day(30),
  ),
  whopEvent(
    "refund.created",
    { id: "rf_1", status: "pending", amount: later("10.00"), payment_id: "pay_2" },
    day(31),
  ),
  whopEvent(
    "refund.updated",
    { id: "rf_1", status: "succeeded", amount: later("10.00"), payment_id: "pay_2" },
    day(32),
  ),
  whopEvent(
    "refund.created",
    { id: "rf_2", status: "failed", amount: 19.99, currency: "usd", payment: { id: "pay_1" } },
    day(2),
  ),
];

const row = (
  source,
  campaign,
  currency,
  [trials, sales, renewals],
  paid_cents,
  refunded_cents,
) => ({
  source,
  campaign,
  ad: null,
  currency,
  trials,
  sales,
  renewals,
  paid_cents,
  refunded_cents,
  net_cents: paid_cents - refunded_cents,
});
const totals = [
  row("unattributed", null, "EUR", [0, 1, 0], 49_900, 0),
  row("facebook", "a", "EUR", [1, 1, 1], 11_800, 2000),
  row("facebook", "c", "USD", [0, 1, 1], 6949, 1000),
  row("facebook", "b", "EUR", [0, 1, 0], 4900, 0),
];

test("any order and any repeats of the same events give the same revenue per campaign", async () => {
  const { database, submit } = await testStorage();
  const from = (campaign) => visitorFrom(`?utm_source=fb&utm_campaign=${campaign}`);
  await submit({ email: "c@example.com" }, { visitor: from("c") });
  for (const [id, campaign] of [
    [clickA, "a"],
    [clickB, "b"],
  ]) {
    await database.write((db) =>
      recordCheckoutClick(db, { id, plan: "monthly", market: "nl", visitor: from(campaign) }, []),
    );
  }

  const arrivals = fc
    .array(fc.constantFrom(...history), { maxLength: 10 })
    .chain((repeats) =>
      fc.shuffledSubarray([...history, ...repeats], { minLength: history.length + repeats.length }),
    );
  await fc.assert(
    fc.asyncProperty(arrivals, async (events) => {
      await database.write(async (db) => {
        await db.deleteFrom("payments").execute();
        await db.deleteFrom("outbox").execute();
        for (const event of events) {
          const isStripe = "created" in event;
          const fact = (isStripe ? stripe : whop).read(event);
          if (fact) await recordPayment(db, isStripe ? "stripe" : "whop", fact, []);
        }
      });
      expect(await revenueByAd(database.read, "last", settingsFrom({}))).toMatchObject(totals);
    }),
    { numRuns: onPostgres ? 6 : 60 },
  );
});

test("the published signatures verify, but not once they are five minutes old", () => {
  const stripeHeaders = {
    "stripe-signature":
      "t=1700000000,v1=00,v1=35495024f4ef3f94e5a93e22221544c4b75e9a42300cd965ab81cb85cd994e91",
  };
  const whopHeaders = {
    "webhook-id": "msg_1",
    "webhook-timestamp": "1700000000",
    "webhook-signature": "v1,fa3jA4Kdqc+ARnlHttV3Yu4vwkMgBkvrWdf8918iDh8=",
  };
  const verdicts = () => [
    stripe.isSigned("{}", stripeHeaders, "whsec_test"),
    whop.isSigned("{}", whopHeaders, "ws_test"),
  ];
  vi.useFakeTimers({ now: 1_700_000_300_000 });
  expect(verdicts()).toEqual([true, true]);
  vi.setSystemTime(1_700_000_301_000);
  expect(verdicts()).toEqual([false, false]);
});
