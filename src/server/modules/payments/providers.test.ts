import { afterEach, expect, test, vi } from "vitest";
import { paidSession, stripeEvent, whopEvent } from "../../../../tests/support/payment-events";
import { stripe } from "./stripe";
import { whop } from "./whop";

afterEach(() => vi.useRealTimers());

const atWhop = (fields) =>
  whop.read(whopEvent("payment.succeeded", { id: "pay", currency: "eur", ...fields }));
const invoice = (fields) =>
  stripe.read(stripeEvent("invoice.paid", { id: "in", amount_paid: 4900, ...fields }));

test.each([
  ["eur", 4950, 49.5, 4950],
  ["jpy", 7800, 7800, 7800],
  ["kwd", 5120, 5.12, 5120],
  ["huf", 150_000, 1500, 150_000],
  ["isk", 50_000, 500, 500],
])("%s is stored in its own minor unit", (currency, amount_total, total, cents) => {
  expect(stripe.read(paidSession({ currency, amount_total })).cents).toBe(cents);
  expect(atWhop({ currency, total }).cents).toBe(cents);
  expect(atWhop({ currency: null, total: { amount: String(total), currency } }).cents).toBe(cents);
});

test("Whop's total leaves out the buyer's fees, and without one the settled amount counts", () => {
  expect(atWhop({ total: 49, settlement_amount: 51.45 }).cents).toBe(4900);
  expect(atWhop({ total: null, settlement_amount: 51.45 }).cents).toBe(5145);
  expect(() => atWhop({ total: null })).toThrow();
});

test("a Whop trial keeps its currency", () => {
  const membership = { id: "mem", status: "trialing", currency: "usd" };
  expect(whop.read(whopEvent("membership.activated", membership)).currency).toBe("USD");
});

test.each([
  [{ tax_amount: 8.5, tax_behavior: "inclusive" }, 850],
  [{ tax_amount: 0, tax_behavior: "exclusive" }, 0],
  [{ tax_amount: 0, tax_behavior: "unable_to_collect" }, null],
  [{ tax_amount: null }, null],
])("Whop's %j is a tax of %s", (fields, cents) => {
  expect(atWhop({ total: 49, ...fields }).taxCents).toBe(cents);
});

test.each([
  [{ total: 4900, total_taxes: [{ amount: 800 }, { amount: 50 }] }, 850],
  [{ total: 9800, total_taxes: [{ amount: 1700 }] }, 850],
  [{ total_taxes: [{ amount: 0 }] }, 0],
  [{ total_taxes: [] }, null],
  [{ tax: 850 }, 850],
])("a Stripe invoice with %j has a tax of %s", (fields, cents) => {
  expect(invoice(fields).taxCents).toBe(cents);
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
