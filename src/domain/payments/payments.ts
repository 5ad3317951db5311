import type { PlanId } from "~/domain/catalogue/plans";
import { mergeReversals, type Reversal, standingOf } from "./reversals";

export const paymentProviders = ["stripe", "whop"] as const;
export type PaymentProvider = (typeof paymentProviders)[number];

/** A refund that failed is `undone`, and so is a dispute that holds no money. */
export type PaymentKind =
  "trial" | "unpaid" | "first_payment" | "renewal" | "refund" | "dispute" | "undone";

/** Only the funnel's own payments count. `other` is other business on the same account. */
export type PaymentScope = "funnel" | "test" | "other";

/**
 * What an event shows of who made a sale, from the weakest word to the strongest: an invoice made by
 * hand, nothing of the funnel's, one of its prices, or proof.
 */
const sellers = ["by_hand", "unknown", "probably", "funnel"] as const;
export type Seller = (typeof sellers)[number];

/**
 * What one webhook says about one trial, payment, refund or dispute. Several webhooks can speak of
 * the same thing, so everything here must come out the same in whatever order they are merged.
 */
export interface PaymentFact {
  /** The same in every webhook about this thing. */
  key: string;
  nature: "trial" | "payment" | "refund" | "dispute";
  /** In the currency's minor unit. Zero for a trial, and for a checkout whose money has not come in. */
  cents: number;
  /** The part of that which the provider calls tax. Null if it does not work tax out. */
  taxCents: number | null;
  currency: string | null;
  at: number;
  isTest: boolean;
  /** The provider did not bill it as the start of a subscription, or as a one-off. */
  isCycle: boolean;
  /** Nor did it bill it as a later period, so only the other payments can tell. */
  mayOpen: boolean;
  seller: Seller | null;
  /** Stripe's Payment Link, or Whop's product. */
  product: string | null;
  /** A plan of the operator's own, where the event names the one in its checkout link. */
  plan?: PlanId;
  /** The checkout click, where the provider hands it back. */
  reference: string | null;
  email: string | null;
  customer: string | null;
  subscription: string | null;
  /** Shared by a payment, its refunds and its disputes. */
  charge: string | null;
  /** On a refund or dispute. Its `cents` and `at` follow from this. */
  reversal: Reversal | null;
}

function either(one: string | null, other: string | null): string | null {
  return one !== null && (other === null || one < other) ? one : other;
}

export function strongestSeller(facts: PaymentFact[]): Seller | null {
  return sellers.findLast((seller) => facts.some((fact) => fact.seller === seller)) ?? null;
}

export function withReversal(fact: PaymentFact, reversal: Reversal): PaymentFact {
  const { cents, at } = standingOf(reversal);
  return { ...fact, reversal, cents, at };
}

export function mergeFacts(one: PaymentFact, other: PaymentFact): PaymentFact {
  // The event that reports the money outranks one that only announces it.
  const [leading = one] = [one, other].sort((a, b) => b.cents - a.cents || a.at - b.at);
  const taxes = [one.taxCents, other.taxCents].filter((cents) => cents !== null);
  const merged = {
    ...leading,
    taxCents: taxes.length > 0 ? Math.max(...taxes) : null,
    isTest: one.isTest || other.isTest,
    isCycle: one.isCycle || other.isCycle,
    mayOpen: one.mayOpen || other.mayOpen,
    seller: strongestSeller([one, other]),
    product: either(one.product, other.product),
    currency: either(one.currency, other.currency),
    reference: either(one.reference, other.reference),
    email: either(one.email, other.email),
    customer: either(one.customer, other.customer),
    subscription: either(one.subscription, other.subscription),
    charge: either(one.charge, other.charge),
  };
  if (!one.reversal || !other.reversal) return merged;
  return withReversal(merged, mergeReversals(one.reversal, other.reversal));
}
