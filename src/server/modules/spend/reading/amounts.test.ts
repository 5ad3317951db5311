import { expect, test } from "vitest";
import { readTypedAmount } from "./amounts";

test.each([
  ["1.234,56", 123456],
  ["1,234.56", 123456],
  ["1 234,56", 123456],
  ["12,5", 1250],
  [" € 500 ", 50000],
  ["500,-", 50000],
  ["19.99 EUR", 1999],
  ["5 euro", 500],
  ["0", 0],
  ["0.285", 29],
  ["1.000.000", 100000000],
])("reads %s", (text, cents) => {
  expect(readTypedAmount(text)).toBe(cents);
});

test.each([
  ["1.234", "amount_ambiguous"],
  ["1,234", "amount_ambiguous"],
  ["-5", "amount_invalid"],
  ["-", "amount_invalid"],
  ["", "amount_invalid"],
  ["1,2,3", "amount_invalid"],
  ["1e3", "amount_invalid"],
  ["10000000,01", "amount_invalid"],
  ["$5", "currency"],
  ["5 USD", "currency"],
])("refuses %j as %s", (text, cause) => {
  expect(readTypedAmount(text)).toMatchObject({ cause });
});
