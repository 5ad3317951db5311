import * as v from "valibot";
import { type PaymentFact, withReversal } from "~/domain/payments/payments";
import type { DisputeStatus, Reversal } from "~/domain/payments/reversals";
import type { Storefront } from "~/domain/payments/storefront";

/** One checkout provider's webhooks. */
export interface Provider {
  isSigned(body: string, headers: Record<string, string>, secret: string): boolean;
  /**
   * Null for an event that says nothing about revenue. Throws a `ValiError` for a wrong shape.
   * Without a storefront, no product is told apart from the funnel's.
   */
  read(event: unknown, storefront?: Storefront): PaymentFact | null;
}

/** Reads the object in one type of event, which is dated `at`. */
export type Reader = (object: unknown, at: number, storefront?: Storefront) => PaymentFact | null;

export const optionalText = v.nullish(
  v.pipe(
    v.string(),
    v.transform((text) => text || null),
  ),
  null,
);
export const currency = v.pipe(v.string(), v.toUpperCase());

type Known = Pick<PaymentFact, "key" | "nature" | "at"> & Partial<PaymentFact>;

/** A fact that says nothing but what is given. */
export function factWith(known: Known): PaymentFact {
  const fact: PaymentFact = {
    cents: 0,
    taxCents: null,
    currency: null,
    isTest: false,
    isCycle: false,
    mayOpen: false,
    seller: null,
    product: null,
    reference: null,
    email: null,
    customer: null,
    subscription: null,
    charge: null,
    reversal: null,
    ...known,
  };
  return fact.reversal ? withReversal(fact, fact.reversal) : fact;
}

/** Every webhook about a subscription's free start is about the same trial. */
export function asTrial(fact: PaymentFact): PaymentFact | null {
  if (fact.subscription === null) return null;
  const key = `trial_${fact.subscription}`;
  return { ...fact, key, nature: "trial", cents: 0, taxCents: null, charge: null };
}

/** Both providers use these words. An appeal follows a loss, and the money stays away meanwhile. */
const disputeStatuses = new Map<string, DisputeStatus>([
  ["warning_needs_response", "inquiry"],
  ["warning_under_review", "inquiry"],
  ["warning_closed", "closed"],
  ["prevented", "closed"],
  ["closed", "closed"],
  ["lost", "lost"],
  ["appeal_needs_response", "lost"],
  ["appeal_under_review", "lost"],
  ["won", "won"],
]);

interface DisputeReport {
  status: string;
  cents: number;
  openedAt: number | null | undefined;
  at: number;
}

/** Any event about a dispute also tells when it began, so its date waits for no other. */
export function courseOfDispute({ status: written, cents, openedAt, at }: DisputeReport): Reversal {
  const status = disputeStatuses.get(written) ?? "open";
  return { steps: [{ at, status, cents }], payment: {}, openedAt: openedAt ?? undefined };
}
