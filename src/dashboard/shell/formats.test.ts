import fc from "fast-check";
import { expect, test } from "vitest";
import { formatsOf } from "./formats";

const [nl, en] = [formatsOf("nl"), formatsOf("en")];
const spaced = (text) => text.replace(/\s/g, " ");

test("a return reads as a loss exactly when it is one", () => {
  expect([458.5 / 477, 0.5, 0.9999, 1, 2.44, -0.001].map(nl.times)).toEqual(
    ["0,96", "0,5", "0,99", "1,0", "2,4", "0,0"].map((ratio) => `${ratio}×`),
  );
  const nearOne = fc.integer({ min: 90_000, max: 110_000 }).map((cents) => cents / 100_000);
  fc.assert(fc.property(nearOne, (ratio) => Number.parseFloat(en.times(ratio)) < 1 === ratio < 1));
});

test("only the whole reads as 100%", () => {
  expect([0.99, 0.996, 0.99999, 1].map(en.percent)).toEqual(["99%", "99.6%", "99.9%", "100%"]);
});

test.each([
  [5950, "USD", "US$ 59,50", "US$59.50"],
  [5900, "GBP", "£ 59", "£59"],
  [7800, "JPY", "JP¥ 7.800", "JP¥7,800"],
  [12_340, "KWD", "KWD 12,340", "KWD 12.340"],
  [5950, "USDT", "USDT 59,50", "USDT 59.50"],
  [-4950, "EUR", "€ -49,50", "-€49.50"],
  [-0, null, "€ 0", "€0"],
])("%i minor units of %s are %s", (amount, currency, dutch, english) => {
  expect([nl, en].map(({ money }) => spaced(money(amount, currency)))).toEqual([dutch, english]);
});
