import { expect, test } from "vitest";
import { readOverview } from "~/server/modules/reports";
import { fromAd, july, site } from "../../../../tests/support/history";
import { paidSession, stripeEvent, whopEvent } from "../../../../tests/support/payment-events";
import { invoice, julyThe, refunded, subscribed, testShop } from "../../../../tests/support/shop";
import { purchasesIn } from "./revenue";

const consenting = () => ({
  ...fromAd("one"),
  adMatch: { userAgent: "Phone", url: "https://funnel.example/" },
});
const anna = {
  customer_details: { email: "anna@example.com" },
  customer_email: "anna@example.com",
};
const byHand = (fields = {}) =>
  stripeEvent(
    "invoice.paid",
    {
      id: "in_hand",
      amount_paid: 150_000,
      billing_reason: "manual",
      customer: "cus",
      ...fields,
    },
    julyThe(10),
  );

test("a test payment is shown and announced as one, and is in no figure, spot or conversion", async () => {
  const { database, click, hear, revenue, announced, conversions } = await testShop();
  const sale = paidSession({
    client_reference_id: await click(consenting()),
    payment_intent: "pi_a",
  });
  await hear(
    ...[sale, refunded("a", 900, julyThe(11))].map((event) => ({ ...event, livemode: false })),
  );

  expect(await revenue()).toEqual([]);
  expect(await purchasesIn(database.read, "2026-07")).toBe(0);
  expect(await conversions()).toEqual(["InitiateCheckout"]);
  expect(await announced()).toMatchObject([{ meta: { test: true } }, { meta: { test: true } }]);
  expect(await readOverview(database.read, site, july)).toMatchObject({
    sources: [],
    setApart: [{ scope: "test", count: 2, cents: 49_000, currency: "EUR" }],
  });
});

test.each([
  ["that was recorded", [byHand(anna)], 0],
  ["from before the funnel", [], -150_000],
])("the refund of a hand-made invoice %s is other business", async (_, earlier, cents) => {
  const { database, hear, revenue, announced } = await testShop();
  await hear(invoice("a0"), ...earlier, refunded("x", 150_000, julyThe(11), { customer: "cus" }));
  expect(await revenue()).toMatchObject([{ sales: 1, net_cents: 4900 }]);
  expect(await announced()).toHaveLength(1);
  expect((await readOverview(database.read, site, july)).setApart).toMatchObject([
    { scope: "other", cents },
  ]);
});

test("a one-off checkout's own invoice is one sale, whichever comes first", async () => {
  const { hear, forget, revenue, announced } = await testShop();
  const events = [byHand({ amount_paid: 49_900 }), paidSession({ invoice: "in_hand" })];
  for (const order of [events, events.toReversed()]) {
    await forget();
    await hear(...order);
    expect(await revenue()).toMatchObject([{ sales: 1, net_cents: 49_900 }]);
    expect(await announced()).toHaveLength(1);
  }
});

test("another product's subscription stands apart, also when a lead buys it and its invoice is first", async () => {
  const { submit, click, hear, revenue, announced, conversions } = await testShop();
  await hear(
    paidSession({ payment_link: "plink_ours", client_reference_id: await click(fromAd("ours")) }),
  );
  await submit({}, { visitor: consenting() });
  await hear(
    invoice("a0", { ...anna, amount_paid: 1900 }),
    subscribed("a", { ...anna, amount_total: 1900, payment_link: "plink_course" }),
    invoice("a1", { ...anna, amount_paid: 1900 }, julyThe(30)),
  );
  expect(await revenue()).toMatchObject([{ campaign: "ours", sales: 1, renewals: 0 }]);
  expect(await announced()).toHaveLength(1);
  expect(await conversions()).toEqual(["Lead"]);
});

test.each([
  ["our link at a discount", { payment_link: "plink_ours" }],
  ["a link at one of our prices", { amount_total: 7139 }],
  ["a link at one of our prices before a discount", { amount_subtotal: 4900 }],
  ["a link that leads back to our site", { success_url: "https://www.funnel.example/bedankt" }],
  ["a checkout without a link", { payment_link: null }],
])("a sale without a reference still counts through %s", async (_, fields) => {
  const { click, hear, revenue } = await testShop({ publicUrl: "https://funnel.example" });
  await hear(
    paidSession({ payment_link: "plink_ours", client_reference_id: await click(fromAd("ours")) }),
    paidSession({ payment_link: "plink_new", amount_total: 2900, ...fields }),
  );
  expect(await revenue()).toMatchObject([{ sales: 1 }, { source: "unattributed", sales: 1 }]);
});

test("earlier sales are judged again as links prove to be ours", async () => {
  const { click, hear, revenue } = await testShop();
  const sales = async () => (await revenue()).reduce((sum, row) => sum + row.sales, 0);
  const prove = async (payment_link) =>
    hear(paidSession({ payment_link, client_reference_id: await click(fromAd("ours")) }));
  await hear(paidSession({ payment_link: "plink_mailed", amount_total: 2900 }));
  expect(await sales()).toBe(1);
  await prove("plink_site");
  expect(await sales()).toBe(1);
  await prove("plink_mailed");
  expect(await sales()).toBe(3);
});

test("at Whop, a product is ours if one of its plans is in a checkout link", async () => {
  const markets = {
    nl: { plans: { monthly: { checkout: "https://whop.com/checkout/plan_1/?a=x" } } },
  };
  const { hear, revenue } = await testShop({ markets });
  const bought = (plan, product, total) =>
    whopEvent("payment.succeeded", {
      id: `pay_${plan}`,
      total,
      currency: "eur",
      plan: { id: plan },
      product: { id: product },
    });
  await hear(
    bought("plan_9", "prod_course", 19),
    bought("plan_old", "prod_1", 29),
    bought("plan_1", "prod_1", 49),
  );
  expect(await revenue()).toMatchObject([{ sales: 2, net_cents: 7800 }]);
});

test("at Whop, a sale through a link to its sandbox is a test", async () => {
  const plans = {
    monthly: { checkout: "https://sandbox.whop.com/checkout/plan_test" },
    lifetime: { checkout: "https://whop.com/checkout/plan_real" },
  };
  const { database, hear, revenue, rows } = await testShop({ markets: { nl: { plans } } });
  const sale = (plan) => ({ id: `pay_${plan}`, total: 49, currency: "eur", plan: { id: plan } });
  await hear(
    whopEvent("payment.succeeded", sale("plan_test")),
    whopEvent("membership.activated", { ...sale("plan_test"), id: "mem_1", status: "trialing" }),
    whopEvent("refund.created", {
      ...{ id: "rf_1", status: "succeeded", amount: 49 },
      payment: { id: "pay_plan_test", currency: "eur" },
    }),
    whopEvent("payment.succeeded", sale("plan_real")),
  );
  expect(await revenue()).toMatchObject([{ sales: 1, trials: 0, net_cents: 4900 }]);
  expect(await purchasesIn(database.read, "2026-07")).toBe(1);
  expect((await rows("payments")).filter(({ scope }) => scope === "test")).toHaveLength(2);
});
