import { expect, test } from "vitest";
import { settingsFrom } from "~/domain/settings/schema";
import { touchFrom } from "~/domain/visits/arrival";
import { checkoutLink } from "./checkout-link";

const settings = settingsFrom({
  checkout: { affiliateTag: "partner", stripeDomain: "pay.own.example" },
});
const whop = "https://whop.com/checkout/plan_1";

test.each([
  [whop, {}, `${whop}?d2c=true`],
  [`${whop}?note=a%20b&flag#pay`, {}, `${whop}?note=a%20b&flag&d2c=true#pay`],
  [`${whop}?d2c=true&a=own`, {}, `${whop}?a=own&d2c=true`],
  [`${whop}?a=own`, { affiliate: true }, `${whop}?d2c=true&a=partner`],
  ["https://notwhop.com/pay?x=1", { affiliate: true }, "https://notwhop.com/pay?x=1"],
])("%s with %j", (checkout, options, expected) => {
  expect(checkoutLink({ checkout }, options, settings)).toBe(expected);
});

test("PayPal falls back to the card link, and no link stays none", () => {
  const [checkout, paypal] = ["https://card.example/", "https://paypal.example/"];
  expect(checkoutLink({ checkout, paypal }, { paypal: true }, settings)).toBe(paypal);
  expect(checkoutLink({ checkout }, { paypal: true }, settings)).toBe(checkout);
  expect(checkoutLink({ paypal }, {}, settings)).toBeUndefined();
});

const touch = touchFrom(
  new URL("https://funnel.example/?utm_source=fb&utm_campaign=Zoë's kerst 50%25"),
  null,
);
const buyer = { reference: "ref-1", email: "o+fb@example.com", language: "de", touch };
const stripeQuery = "client_reference_id=ref-1&prefilled_email=o%2Bfb%40example.com";

test.each([
  [
    "https://buy.stripe.com/a",
    `?${stripeQuery}&locale=de&utm_source=fb&utm_campaign=Zoe_s_kerst_50_`,
  ],
  ["https://pay.own.example/a?locale=fr&utm_campaign=own", `&${stripeQuery}&utm_source=fb`],
  [
    whop,
    "?d2c=true&email=o%2Bfb%40example.com&utm_source=fb&utm_campaign=Zo%C3%AB%27s%20kerst%2050%25",
  ],
  ["https://notstripe.com/a?x=a+b", ""],
])("%s learns about the buyer in its own terms", (checkout, added) => {
  expect(checkoutLink({ checkout }, {}, settings, buyer)).toBe(checkout + added);
});
