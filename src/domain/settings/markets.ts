import * as v from "valibot";
import { type ExampleEuros, type Plans, plansSchema } from "./plans";
import { between, group, oneOf, toggle } from "./values";

export interface MarketSettings {
  enabled: boolean;
  vat: "included" | "excluded";
  vatRate: number;
  /** The home page offers the trial to everyone, not only to those who were promised it. */
  showTrial: boolean;
  plans: Plans;
}

function market(
  monthly: ExampleEuros,
  lifetime: number,
  vat: MarketSettings["vat"],
): v.GenericSchema<unknown, MarketSettings> {
  return v.strictObject({
    enabled: v.optional(toggle, true),
    vat: v.optional(oneOf(["included", "excluded"]), vat),
    vatRate: v.optional(between(0, 50), 21),
    showTrial: v.optional(toggle, false),
    plans: group(plansSchema(monthly, lifetime)),
  });
}

/** The price catalogue. */
export const marketsSchema = v.strictObject({
  nl: group(market({ price: 49, was: 79, next: 69 }, 499, "included")),
  en: group(market({ price: 59, was: 79, next: 79 }, 599, "excluded")),
  fr: group(market({ price: 59, was: 65, next: 65 }, 599, "included")),
  de: group(market({ price: 49, was: 65, next: 65 }, 499, "included")),
});
