import { expect, test } from "vitest";
import { fromAd } from "../../../../tests/support/history";
import { paidSession, whopEvent } from "../../../../tests/support/payment-events";
import {
  disputed,
  invoice,
  invoicePayment,
  julyThe,
  refunded,
  refundFailed,
  subscribed,
  testShop,
} from "../../../../tests/support/shop";

const sale = paidSession({ payment_intent: "pi_a", amount_total: 4900 }, julyThe(10));
const whopSale = whopEvent(
  "payment.succeeded",
  { id: "pay_a", total: 49, currency: "eur" },
  julyThe(10),
);
const atWhop = (type: string, status: string, day: number) =>
  whopEvent(
    type,
    {
      id: "x_a",
      status,
      amount: 49,
      currency: "eur",
      created_at: "2026-07-20T10:00:00Z",
      payment: { id: "pay_a" },
    },
    julyThe(day),
  );
const paidBack = { balance_transactions: [{ amount: -4900 }] };

test.each([
  [
    "a refund that fails",
    [sale, refunded("a", 4900, julyThe(11)), refundFailed("a", 4900, julyThe(12))],
    4900,
  ],
  [
    "a refund that fails at once",
    [sale, refunded("a", 4900, julyThe(11)), refundFailed("a", 4900, julyThe(11))],
    4900,
  ],
  [
    "a failed refund that is made again",
    [
      sale,
      refunded("a", 4900, julyThe(11)),
      refundFailed("a", 4900, julyThe(12)),
      refunded("a", 4900, julyThe(13)),
    ],
    0,
  ],
  [
    "a failed refund and then a smaller one",
    [
      sale,
      refunded("a", 4900, julyThe(11)),
      refundFailed("a", 4900, julyThe(12)),
      refunded("a", 900, julyThe(13)),
    ],
    4000,
  ],
  [
    "two refunds of which one fails",
    [
      sale,
      refunded("a", 500, julyThe(11)),
      refunded("a", 2000, julyThe(12)),
      refundFailed("a", 500, julyThe(13)),
    ],
    3400,
  ],
  ["an open dispute", [sale, disputed("a", "needs_response", julyThe(20))], 0],
  [
    "a lost dispute",
    [sale, disputed("a", "needs_response", julyThe(20)), disputed("a", "lost", julyThe(25))],
    0,
  ],
  [
    "a won dispute",
    [sale, disputed("a", "needs_response", julyThe(20)), disputed("a", "won", julyThe(25))],
    4900,
  ],
  [
    "a dispute won on appeal",
    [
      sale,
      disputed("a", "lost", julyThe(22)),
      disputed("a", "appeal_under_review", julyThe(23)),
      disputed("a", "won", julyThe(25)),
    ],
    4900,
  ],
  ["an inquiry", [sale, disputed("a", "warning_needs_response", julyThe(20))], 4900],
  ["a dispute prevented with evidence", [sale, disputed("a", "prevented", julyThe(20))], 4900],
  [
    "a dispute prevented by paying back",
    [sale, disputed("a", "prevented", julyThe(20), paidBack)],
    0,
  ],
  [
    "Whop's failed refund, whose success is sent again",
    [whopSale, atWhop("refund.updated", "failed", 21), atWhop("refund.created", "succeeded", 22)],
    4900,
  ],
  [
    "Whop's lost dispute",
    [
      whopSale,
      atWhop("dispute.created", "needs_response", 20),
      atWhop("dispute.updated", "lost", 25),
    ],
    0,
  ],
  [
    "Whop's won dispute, whose opening is sent again",
    [
      whopSale,
      atWhop("dispute.updated", "won", 21),
      atWhop("dispute.created", "needs_response", 22),
    ],
    4900,
  ],
])("%s leaves the money as it ended, forwards and backwards", async (_, events, net_cents) => {
  const { hear, forget, revenue } = await testShop();
  for (const order of [events, events.toReversed()]) {
    await forget();
    await hear(...order);
    expect(await revenue()).toMatchObject([{ sales: 1, paid_cents: 4900, net_cents }]);
  }
});

test("the purchase flow hears of no dispute or failure, but does hear of a refund made again", async () => {
  const { hear, deliver, announced } = await testShop();
  for (const event of [
    sale,
    refunded("a", 4900, julyThe(11)),
    refundFailed("a", 4900, julyThe(12)),
    disputed("a", "warning_needs_response", julyThe(20)),
    refunded("a", 4900, julyThe(21)),
    disputed("a", "lost", julyThe(25)),
  ]) {
    await hear(event, event);
    await deliver();
  }
  const heard = (await announced()).map(({ type, amount_cents }) => `${type} ${amount_cents}`);
  expect(heard).toEqual(["first_payment 4900", "refund 4900", "refund 4900"]);
});

test.each([
  ["its invoice's payment", [invoicePayment("one0"), refunded("one0", 900, julyThe(20))]],
  [
    "the invoice that it names",
    [refunded("x", 900, julyThe(20), { customer: "cus", invoice: "in_one0" })],
  ],
  [
    "the day of its charge",
    [refunded("x", 900, julyThe(20), { customer: "cus", amount: 4900, created: julyThe(10) - 3 })],
  ],
  ["a dispute", [invoicePayment("one0"), disputed("one0", "lost", julyThe(25), { amount: 900 })]],
])("money goes back from its own of two subscriptions, by %s", async (_, events) => {
  const { click, hear, revenue, rows } = await testShop();
  await hear(
    subscribed("one", { client_reference_id: await click(fromAd("one")) }),
    subscribed("two", { client_reference_id: await click(fromAd("two")) }, julyThe(12)),
    invoice("two0", {}, julyThe(12)),
    ...events.toReversed(),
  );
  expect(await revenue()).toMatchObject([
    { campaign: "two", net_cents: 4900 },
    { campaign: "one", net_cents: 4000 },
  ]);
  expect((await rows("payments")).at(-1).subscription).toBe("sub_one");
});

test("a dispute that names no known payment counts if it is for one of our prices", async () => {
  const { submit, hear, revenue } = await testShop();
  await submit({}, { visitor: fromAd("one") });
  const evidence = { customer_email_address: "anna@example.com" };
  await hear(
    invoice("a0", { customer_email: "anna@example.com" }),
    disputed("a0", "lost", julyThe(25), { evidence }),
    disputed("consultancy", "lost", julyThe(25), { amount: 150_000 }),
  );
  expect(await revenue()).toMatchObject([{ campaign: "one", disputes: 1, net_cents: 0 }]);
});
