import * as v from "valibot";
import { currency, optionalText } from "./provider";

// Whop's shapes depend on the API version that a webhook is pinned to. These read both.

const decimal = v.union([v.number(), v.pipe(v.string(), v.decimal())]);

/** In major units. */
const money = v.pipe(
  v.union([decimal, v.object({ amount: decimal, currency: v.nullish(currency) })]),
  v.transform((written) => {
    const { amount, currency = null } = typeof written === "object" ? written : { amount: written };
    return { amount: Math.abs(Number(amount)), currency };
  }),
);

export const moment = v.nullish(
  v.pipe(
    v.union([v.string(), v.number()]),
    v.transform((time) => (typeof time === "number" ? time * 1000 : Date.parse(time))),
    v.finite(),
  ),
);

const withId = v.nullish(v.object({ id: optionalText }));
const optionalCurrency = v.nullish(currency, null);

export const buyerSchema = v.object({
  user: v.nullish(v.object({ id: optionalText, email: optionalText })),
  user_id: optionalText,
  customer_email: optionalText,
});

export const saleSchema = v.object({
  ...buyerSchema.entries,
  id: v.string(),
  currency: optionalCurrency,
  plan: withId,
  plan_id: optionalText,
  variant_id: optionalText,
  product: withId,
  product_id: optionalText,
});

export const membershipSchema = v.object({ ...saleSchema.entries, status: optionalText });

export const paymentSchema = v.object({
  ...saleSchema.entries,
  total: v.nullish(money),
  subtotal: v.nullish(money),
  settlement_amount: v.nullish(money),
  settlement_currency: optionalCurrency,
  tax_amount: v.nullish(money),
  tax_behavior: optionalText,
  paid_at: moment,
  billing_reason: optionalText,
  membership: withId,
  membership_id: optionalText,
});

/** A payment needs one of its two amounts, and an error names the usual one. */
export const totalSchema = v.object({
  total: v.object({ amount: v.number(), currency: optionalCurrency }),
});

/** A refund or a dispute. */
export const reversalSchema = v.object({
  id: v.string(),
  status: v.string(),
  amount: money,
  currency: optionalCurrency,
  created_at: moment,
  payment: v.nullish(
    v.object({ ...buyerSchema.entries, id: optionalText, currency: optionalCurrency }),
  ),
  payment_id: optionalText,
});
