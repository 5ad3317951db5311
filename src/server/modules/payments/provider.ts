import * as v from "valibot";
import type { PaymentFact } from "~/domain/payments/payments";

/** One checkout provider's webhooks. */
export interface Provider {
  isSigned(body: string, headers: Record<string, string>, secret: string): boolean;
  /** Null for an event that says nothing about revenue. Throws a `ValiError` for a wrong shape. */
  read(event: unknown): PaymentFact | null;
}

export const optionalText = v.nullish(
  v.pipe(
    v.string(),
    v.transform((text) => text || null),
  ),
  null,
);
export const currency = v.pipe(v.string(), v.toUpperCase());

export const noTies = {
  isCycle: false,
  reference: null,
  email: null,
  customer: null,
  subscription: null,
  charge: null,
} as const;

/** Every webhook about a subscription's free start is about the same trial. */
export function asTrial(fact: PaymentFact): PaymentFact | null {
  if (fact.subscription === null) return null;
  return { ...fact, key: `trial_${fact.subscription}`, nature: "trial", cents: 0, charge: null };
}
