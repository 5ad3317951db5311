import { expect, test } from "vitest";
import { describeKey, keyOf } from "./setting-names";

test.each([
  ["markets.nl.plans.monthly.price", "Dutch market › Monthly › Price"],
  ["markets.de.plans.yearly.checkout", "German market › yearly › Checkout link"],
  ["trades.2.stock.ticker", "Trades › Trade 3 › Ticker"],
  ["trades.0.stock", "Trades › Trade 1"],
  ["texts.nl.lead-form.optIn", "Texts › nl.lead-form.optIn"],
  ["delivery.retrySeconds", "delivery.retrySeconds"],
])("%s reads as %s", (name, described) => {
  expect(describeKey(keyOf(name), "en")).toBe(described);
});

test("an own plan goes by its name", () => {
  const written = { markets: { nl: { plans: { "jaar-2": { name: "Jaarpas" } } } } };
  expect(describeKey(keyOf("markets.nl.plans.jaar-2.checkout"), "en", written)).toBe(
    "Dutch market › Jaarpas › Checkout link",
  );
});
