import fc from "fast-check";
import { expect, test } from "vitest";
import { settingsFrom } from "~/domain/settings/schema";
import { sampleTrade } from "../../../tests/support/sample-trade";
import { dollarRange, knownWord } from "./trade-words";
import { isNew, latestTrades, nextTradeChange } from "./trades";

const trade = sampleTrade("TEST", { source: "Register" });
const settings = settingsFrom({
  trades: [{ ...trade, transaction: { ...trade.transaction, disclosureDate: "01-04-2026" } }],
});

test.each([
  ["2026-03-31T21:59Z", false, false, "2026-03-31T22:00Z"],
  ["2026-03-31T22:00Z", true, true, "2026-04-01T22:00Z"],
  ["2026-04-08T21:59Z", true, true, "2026-04-08T22:00Z"],
  ["2026-04-08T22:00Z", true, false, "never"],
])("at %s a trade of 1 April is shown: %s, and new: %s", (moment, isShown, fresh, changesAt) => {
  const now = Date.parse(moment);
  expect(latestTrades(settings, now)).toHaveLength(Number(isShown));
  expect(isNew(settings.trades[0], now)).toBe(fresh);
  expect(nextTradeChange(settings, now)).toBe(Date.parse(changesAt) || Infinity);
});

test.each([
  ["type", "P", "Purchase"],
  ["type", "sale_full", "Sale"],
  ["type", "S (partial)", "Sale (partial)"],
  ["type", "Gift", undefined],
  ["owner", "SP", "Spouse"],
  ["position", "U.S. Senate", "Senate"],
  ["position", "constructor", undefined],
])("the %s %j is known as %s", (kind, written, word) =>
  expect(knownWord(kind, written)).toBe(word),
);

test("a range in dollars is read in any language's grouping", () => {
  const amount = fc.integer({ min: 1, max: 50_000_000 });
  const locale = fc.constantFrom("en", "nl", "fr");
  fc.assert(
    fc.property(
      amount,
      amount,
      locale,
      fc.constantFrom(" - ", "–", " to "),
      (low, high, tongue, dash) => {
        const written = [low, high].map((one) => `$${one.toLocaleString(tongue)}`).join(dash);
        expect(dollarRange(written)).toEqual([low * 100, high * 100]);
      },
    ),
  );
});

test.each(["Over $50,000,000", "$1K - $15K", "€1.001 - €15.000", "1001 - 15000", "$1.5 - $2.5"])(
  "%s is left as it is written",
  (written) => expect(dollarRange(written)).toBeUndefined(),
);
