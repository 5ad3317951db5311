import fc from "fast-check";
import { expect, test } from "vitest";
import { readAttribution, utmKeys } from "~/domain/visits/attribution";
import { fromAd, pageView } from "../../../../tests/support/history";
import { paidSession, whopEvent } from "../../../../tests/support/payment-events";
import {
  julyThe as day,
  disputed,
  invoice,
  invoicePayment,
  refunded,
  refundFailed,
  subscribed,
  testShop,
} from "../../../../tests/support/shop";
import { onPostgres, visitorFrom } from "../../../../tests/support/storage";

const later = (amount) => ({ amount, currency: "usd", decimals: 2 });
const taxed = { amount_paid: 5900, total: 5900, total_taxes: [{ amount: 1000 }] };
const atWhop = (type, id, status, amount, at) =>
  whopEvent(
    type,
    { id, status, amount: later(amount), payment_id: "pay_2", created_at: day(41) },
    day(at),
  );

const historyOf = (clickA, clickB) => {
  const debit = { customer: "cus_b", client_reference_id: clickB };
  return [
    // Campaign a: a trial and two payments. The first is disputed in vain, and 5 + 11.80 of the second is refunded, of which the 5 fails.
    subscribed("a", { amount_total: 0, client_reference_id: clickA, payment_link: "plink_a" }),
    invoice("a0", { amount_paid: 0 }),
    invoice("a1", taxed, day(17)),
    invoicePayment("a1", day(17)),
    disputed("a1", "needs_response", day(20), { amount: 5900 }),
    disputed("a1", "won", day(30), { amount: 5900 }),
    invoice("a2", taxed, day(47)),
    refunded("a2", 500, day(48), { customer: "cus", amount: 5900, created: day(47) }),
    refunded("a2", 1680, day(49), { customer: "cus", amount: 5900, created: day(47) }),
    refundFailed("a2", 500, day(50)),
    // Campaign b: a bank debit that clears later, and is lost in a dispute.
    subscribed("b", { ...debit, payment_status: "unpaid" }),
    { ...subscribed("b", debit, day(15)), type: "checkout.session.async_payment_succeeded" },
    invoice("b0", { customer: "cus_b" }, day(15)),
    invoicePayment("b0", day(15)),
    disputed("b0", "lost", day(25)),
    // Nobody we know: one payment, and one checkout that is never paid.
    paidSession({ customer_details: { email: "stranger@example.com" } }, day(11)),
    paidSession({ payment_status: "unpaid" }, day(11)),
    // None of ours: a test, another product with its refund, and a hand-made invoice.
    { ...paidSession({ client_reference_id: clickA }, day(11)), livemode: false },
    paidSession(
      { payment_link: "plink_book", payment_intent: "pi_book", amount_total: 1900 },
      day(11),
    ),
    refunded("book", 1900, day(12)),
    invoice("hand0", { parent: null, billing_reason: "manual", amount_paid: 150_000 }),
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
      day(10),
    ),
    whopEvent(
      "payment.succeeded",
      {
        id: "pay_2",
        total: later("49.50"),
        customer_email: "c@example.com",
        membership_id: "mem_1",
        billing_reason: "subscription",
      },
      day(40),
    ),
    atWhop("refund.created", "rf_1", "pending", "10.00", 41),
    atWhop("refund.updated", "rf_1", "succeeded", "10.00", 42),
    atWhop("refund.created", "rf_2", "succeeded", "5.00", 41),
    atWhop("refund.updated", "rf_2", "failed", "5.00", 43),
    atWhop("dispute.created", "dspt_1", "needs_response", "20.00", 44),
  ];
};

const columns =
  "campaign currency trials sales renewals paid_cents refunded_cents disputed_cents net_cents net_ex_vat_cents".split(
    " ",
  );
const totals = [
  [null, "EUR", 0, 1, 0, 49_900, 0, 0, 49_900, 41_240],
  ["a", "EUR", 1, 1, 1, 11_800, 1180, 0, 10_620, 4900 + 4900 - 980],
  ["c", "USD", 0, 1, 1, 6949, 1000, 2000, 3949, 1652 + 4091 - 826 - 1653],
  ["b", "EUR", 0, 1, 0, 4900, 0, 4900, 0, 0],
];

test("any order and any repeats of the same events give the same payments and revenue", async () => {
  const { submit, click, hear, forget, revenue, rows } = await testShop();
  await submit({ email: "c@example.com" }, { visitor: fromAd("c") });
  const history = historyOf(await click(fromAd("a")), await click(fromAd("b")));
  async function ledgerAfter(events) {
    await forget();
    await hear(...events);
    const stored = (await rows("payments")).map(({ id, announced, reversal, ...row }) => [
      row.key,
      { ...row, reversal: JSON.parse(reversal) },
    ]);
    return Object.fromEntries(stored);
  }

  const inOrder = await ledgerAfter(history);
  expect((await revenue()).map((row) => columns.map((name) => row[name]))).toEqual(totals);
  const arrivals = fc
    .array(fc.constantFrom(...history), { maxLength: 10 })
    .chain((repeats) =>
      fc.shuffledSubarray([...history, ...repeats], { minLength: history.length + repeats.length }),
    );
  await fc.assert(
    fc.asyncProperty(arrivals, async (events) => {
      expect(await ledgerAfter(events)).toEqual(inOrder);
    }),
    { numRuns: onPostgres ? 4 : 30 },
  );
});

test("the longest tags that a request can bring still fit every index", async () => {
  const { see, submit, click, hear, count, revenue } = await testShop();
  // PostgreSQL compresses an index row, so a repeated character would prove nothing.
  const fourBytes = fc.integer({ min: 0x20000, max: 0x2a6df }).map((n) => String.fromCodePoint(n));
  const longest = (seed) => fc.sample(fourBytes, { numRuns: 300, seed }).join("");
  const [utm_id, ad_id] = fc.sample(fc.stringMatching(/^[a-zA-Z\d]{64}$/), { seed: 1 });
  const texts = [...utmKeys, "referrer", "landing_page"].map((key, seed) => [key, longest(seed)]);
  const touch = { ...Object.fromEntries(texts), source: "facebook", utm_id, ad_id };
  const visitor = { ...visitorFrom(), attribution: readAttribution({ first: touch, last: touch }) };
  await see(visitor, pageView());
  await submit({ email: "ann@example.com" }, { visitor });
  const id = "1QxT7b2eZvKYlo2C8fHs9WdN";
  const fields = { client_reference_id: await click(visitor), customer: `cus_${id}` };
  await hear(subscribed(id, fields), invoice(`${id}0`, { customer: `cus_${id}` }));
  await count();
  const campaign = visitor.attribution.last.utm_campaign;
  expect(await revenue()).toMatchObject([{ campaign, sales: 1 }]);
});
