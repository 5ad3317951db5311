import { expect, test } from "vitest";
import { erase } from "~/server/modules/privacy/erase";
import { fromAd, pageView } from "../../../../tests/support/history";
import { paidSession, whopEvent } from "../../../../tests/support/payment-events";
import {
  disputed,
  invoice,
  invoicePayment,
  julyThe,
  refunded,
  subscribed,
  testShop,
} from "../../../../tests/support/shop";
import { visitorFrom } from "../../../../tests/support/storage";
import { buyerKey } from "./amounts";

test.each([
  ["the provider's amount", "nl", { total_details: { amount_tax: 900 } }, 11_200, 5600],
  ["the provider's zero", "nl", { automatic_tax: { enabled: true } }, 12_100, 6050],
  [
    "the rate, where the provider works out none",
    "nl",
    { total_details: { amount_tax: 0 } },
    10_000,
    5000,
  ],
  ["the rate of the buyer's market", "fr", {}, 11_469, 5734],
  ["the rate, where prices are shown without it", "en", {}, 10_000, 5000],
])("VAT is %s, and a refund takes its share", async (_, market, fields, whole, half) => {
  const { click, hear, revenue } = await testShop({ markets: { fr: { vatRate: 5.5 } } });
  const client_reference_id = await click(fromAd("one"), market);
  await hear(
    paidSession({ client_reference_id, payment_intent: "pi_a", amount_total: 12_100, ...fields }),
  );
  expect(await revenue()).toMatchObject([{ net_ex_vat_cents: whole, vat_cents: 12_100 - whole }]);
  await hear(refunded("a", 6050, julyThe(11)));
  expect(await revenue()).toMatchObject([{ net_cents: 6050, net_ex_vat_cents: half }]);
});

test("a sale, its renewal, refund and dispute belong to the day on which the ad brought the buyer", async () => {
  const { database, goTo, see, submit, click, hear, rows } = await testShop();
  const visitor = fromAd("spring");
  await see(visitor, pageView());
  goTo(11);
  const returning = { ...fromAd("summer"), sessionId: visitor.sessionId };
  await see(returning, pageView());
  goTo(12);
  await submit({}, { visitor: returning });
  goTo(14);
  const buyer = { customer_details: { email: "anna@example.com" } };
  await hear(
    subscribed("a", { ...buyer, client_reference_id: await click(visitorFrom()) }, julyThe(14)),
  );

  await database.write((db) => db.deleteFrom("events").execute());
  await hear(invoicePayment("a0"), refunded("a0", 900, julyThe(15)));
  await erase(database, "anna@example.com");
  await hear(
    invoice("a1", {}, julyThe(18)),
    invoicePayment("a1"),
    disputed("a1", "lost", julyThe(25)),
  );
  const days = (await rows("payments")).map(({ kind, cohort_day }) => `${kind} ${cohort_day}`);
  expect(days).toEqual(
    ["first_payment", "refund", "renewal", "dispute"].map((kind) => `${kind} 2026-07-11`),
  );
});

test("someone who bought twice is one customer, also after their erasure", async () => {
  const { database, submit, hear } = await testShop();
  const customers = () =>
    database.read.selectFrom("payments").select(buyerKey.as("buyer")).distinct().execute();
  await submit();
  const customer_details = { email: "anna@example.com" };
  await hear(
    ...["cus_1", "cus_2"].map((customer) => paidSession({ customer, customer_details })),
    paidSession(),
  );
  expect(await customers()).toHaveLength(2);
  await erase(database, "anna@example.com");
  expect(await customers()).toHaveLength(2);
});

test("revenue has one row for a campaign, however it was spelt or renamed", async () => {
  const { click, hear, revenue, count, see } = await testShop();
  for (const tags of [
    "Herfst%20Actie",
    "herfst_actie",
    "oud&utm_id=7&ad_id=8",
    "nieuw&utm_id=7&ad_id=8",
  ]) {
    const visitor = visitorFrom(`?utm_source=fb&utm_campaign=${tags}`);
    await see(visitor, pageView());
    await hear(paidSession({ client_reference_id: await click(visitor) }));
  }
  await count();
  expect(await revenue()).toMatchObject([
    { campaign_key: "herfst actie", campaign_id: null, ad: null, sales: 2 },
    { campaign_id: "7", ad_id: "8", sales: 2 },
  ]);
});

test("a Whop payment that is not billed as a first or a later one is told by the others", async () => {
  const { hear, forget, revenue } = await testShop();
  const paid = (billing_reason, day) =>
    whopEvent(
      "payment.succeeded",
      { id: `pay_${day}`, total: 49, billing_reason, membership: { id: "mem" } },
      julyThe(day),
    );
  for (const first of ["subscription_create", "subscription", null]) {
    const events = [paid(first, 10), paid("subscription", 20)];
    for (const order of [events, events.toReversed()]) {
      await forget();
      await hear(...order);
      expect(await revenue()).toMatchObject([{ sales: 1, renewals: 1 }]);
    }
  }
});
