import * as v from "valibot";
import type { PlanId } from "~/domain/catalogue/plans";
import { address, between, cents, group, moment, oneOf, text, toggle } from "./values";

/** Prices are in cents. */
export interface PlanSettings {
  price: number;
  was?: number;
  wasSource?: string;
  next?: number;
  endsAt?: number;
  checkout?: string;
  paypal?: string;
  nextCheckout?: string;
  nextPaypal?: string;
  /** The prices above that the operator left at our example. */
  examples: ExamplePrice[];
}

export type ExamplePrice = "price" | "was" | "next";

export interface MarketSettings {
  enabled: boolean;
  vat: "included" | "excluded";
  vatRate: number;
  /** The home page offers the trial to everyone, not only to those who were promised it. */
  showTrial: boolean;
  plans: Record<PlanId, PlanSettings>;
}

type ExampleEuros = { price: number } & Partial<Record<ExamplePrice, number>>;

function plan(example: ExampleEuros): v.GenericSchema<unknown, PlanSettings> {
  const keys = v.strictObject({
    price: v.optional(cents),
    was: v.optional(cents),
    wasSource: v.optional(text),
    next: v.optional(cents),
    endsAt: v.optional(moment),
    checkout: v.optional(address),
    paypal: v.optional(address),
    nextCheckout: v.optional(address),
    nextPaypal: v.optional(address),
  });
  return v.pipe(
    keys,
    v.transform((written) => ({
      ...written,
      price: written.price ?? example.price * 100,
      was: written.was ?? (example.was && example.was * 100),
      next: written.next ?? (example.next && example.next * 100),
      examples: (["price", "was", "next"] as const).filter((key) => example[key] && !written[key]),
    })),
  );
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
    plans: group(
      v.strictObject({
        trial: group(plan({ price: 59 })),
        "trial-30": group(plan({ price: 59 })),
        monthly: group(plan(monthly)),
        lifetime: group(plan({ price: lifetime })),
        holiday: group(plan({ price: 399, was: 599 })),
      }),
    ),
  });
}

/** The price catalogue. */
export const marketsSchema = v.strictObject({
  nl: group(market({ price: 49, was: 79, next: 69 }, 499, "included")),
  en: group(market({ price: 59, was: 79, next: 79 }, 599, "excluded")),
  fr: group(market({ price: 59, was: 65, next: 65 }, 599, "included")),
  de: group(market({ price: 49, was: 65, next: 65 }, 499, "included")),
});
