import { expect, test } from "vitest";
import { fromAd } from "../../../../tests/support/history";
import { invoice, julyThe, subscribed, testShop } from "../../../../tests/support/shop";

const summary = ({ type, payment_id, meta }) =>
  `${type} ${payment_id}${meta.correction ? " again" : ""}`;

async function afterTrial() {
  const shop = await testShop();
  const visitor = {
    ...fromAd("one"),
    adMatch: { userAgent: "Phone", url: "https://funnel.example/" },
  };
  const trial = subscribed("a", {
    amount_total: 0,
    client_reference_id: await shop.click(visitor),
  });
  return {
    ...shop,
    trial,
    first: invoice("a1", {}, julyThe(17)),
    second: invoice("a2", {}, julyThe(47)),
  };
}

test("a first payment that comes before its trial is put right while it still waits", async () => {
  const { hear, announced, trial, first } = await afterTrial();
  await hear(first, trial);
  expect((await announced()).map(summary)).toEqual(["first_payment in_a1", "trial trial_sub_a"]);
});

test("once it has gone out as a renewal, one correction follows under a new id", async () => {
  const { hear, deliver, announced, conversions, trial, first } = await afterTrial();
  for (const event of [first, trial, first, trial]) await hear(event).then(deliver);
  const calls = await announced();
  expect(calls.map(summary)).toEqual([
    "renewal in_a1",
    "trial trial_sub_a",
    "first_payment in_a1 again",
  ]);
  expect(calls[2].meta.id).not.toBe(calls[0].meta.id);
  expect(calls[2].meta.attribution.last.utm_campaign).toBe("one");
  expect(await conversions()).toEqual(["InitiateCheckout", "StartTrial", "Purchase"]);
});

test("a renewal that overtook the first payment is corrected too, and Meta hears one purchase", async () => {
  const { hear, deliver, announced, conversions, trial, first, second } = await afterTrial();
  for (const event of [trial, second, first]) await hear(event).then(deliver);
  expect((await announced()).map(summary).slice(1)).toEqual([
    "first_payment in_a2",
    "first_payment in_a1",
    "renewal in_a2 again",
  ]);
  expect(await conversions()).toEqual(["InitiateCheckout", "StartTrial", "Purchase"]);
});
