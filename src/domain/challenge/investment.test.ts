import fc from "fast-check";
import { expect, it } from "vitest";
import { formatMoney } from "~/domain/text/format";
import { investmentLimit, readInvestment } from "./investment";

it.each([
  ["1.000", 100_000],
  ["2.500,50", 250_050],
  ["€ 500", 50_000],
  ["500,-", 50_000],
  ["1 000 euro", 100_000],
  ["0,5", 50],
  ["10.000.000", investmentLimit],
])("reads %s", (typed, cents) => expect(readInvestment(typed)).toEqual({ cents }));

it.each([
  [" ", "empty"],
  ["0", "notPositive"],
  ["-5", "notPositive"],
  ["10.000.000,01", "tooLarge"],
  ["9".repeat(25), "tooLarge"],
  ["1,000", "unreadable"],
  ["2.5", "unreadable"],
  ["1,000.50", "unreadable"],
  ["1e3", "unreadable"],
  ["5k", "unreadable"],
])("refuses %j as %s", (typed, error) => expect(readInvestment(typed)).toEqual({ error }));

it("reads back every amount as the Dutch write it", () => {
  fc.assert(
    fc.property(fc.integer({ min: 1, max: investmentLimit }), (cents) => {
      expect(readInvestment(formatMoney(cents, "nl"))).toEqual({ cents });
    }),
  );
});

it("gives whole cents within the limit, or an error, for anything typed", () => {
  fc.assert(
    fc.property(fc.string({ unit: fc.constantFrom(..."0019.,- €e") }), (typed) => {
      const { cents, error } = readInvestment(typed);
      return (
        error !== undefined || (Number.isInteger(cents) && cents > 0 && cents <= investmentLimit)
      );
    }),
  );
});
