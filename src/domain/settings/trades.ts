import * as v from "valibot";
import { expecting } from "./mistakes";
import { between, moment, text } from "./values";

/** A price cannot lose more than all of itself. */
const percentChange = between(-100, 100_000);

const afterTheTrade = expecting({
  expected: "a date on or after the trade",
  nl: "Kies een datum op of na de transactie.",
});

const transactionSchema = v.pipe(
  v.strictObject({
    type: text,
    amount: text,
    date: moment,
    disclosureDate: moment,
    description: v.optional(text),
  }),
  v.forward(
    v.check(({ date, disclosureDate }) => disclosureDate >= date, afterTheTrade),
    ["disclosureDate"],
  ),
);

/** One disclosed trade. Only one with a source is shown as proof. */
export const tradeSchema = v.strictObject({
  politician: text,
  position: v.optional(text),
  owner: v.optional(text),
  stock: v.strictObject({ ticker: text, name: text, type: v.optional(text) }),
  transaction: transactionSchema,
  performance: v.optional(
    v.strictObject({
      priceChangeSinceTrade: v.optional(percentChange),
      spyChangeSinceTrade: v.optional(percentChange),
    }),
  ),
  source: v.optional(text),
});

export type Trade = v.InferOutput<typeof tradeSchema>;
