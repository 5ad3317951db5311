export const paymentProviders = ["stripe", "whop"] as const;
export type PaymentProvider = (typeof paymentProviders)[number];

/**
 * What one webhook says about one trial, payment or refund. Several webhooks can speak of the same
 * thing, so everything here must come out the same in whatever order they are merged.
 */
export interface PaymentFact {
  /** The same in every webhook about this thing. */
  key: string;
  nature: "trial" | "payment" | "refund" | "dispute";
  /** Zero for a trial, and for a checkout whose money has not come in. */
  cents: number;
  currency: string | null;
  at: number;
  /** The provider billed it as a later period of a subscription. */
  isCycle: boolean;
  /** The checkout click, where the provider hands it back. */
  reference: string | null;
  email: string | null;
  customer: string | null;
  subscription: string | null;
  /** Shared by a payment and its refunds. */
  charge: string | null;
}

/** A refund that failed is `undone`, and so is a dispute that holds no money. */
export type PaymentKind =
  "trial" | "unpaid" | "first_payment" | "renewal" | "refund" | "dispute" | "undone";

/** Only the funnel's own payments count. `other` is other business on the same account. */
export type PaymentScope = "funnel" | "test" | "other";

/** An inquiry takes no money, and is `closed` if it never becomes a dispute. */
export type DisputeStatus = "inquiry" | "open" | "closed" | "lost" | "won";

/** What is known of who made a sale, from the weakest word to the strongest. */
export const sellers = ["by_hand", "unknown", "probably", "funnel"] as const;
export type Seller = (typeof sellers)[number];

/** What connects facts, from the closest tie to the loosest. */
export const paymentTies = ["charge", "subscription", "customer"] as const;

function either(one: string | null, other: string | null): string | null {
  return one !== null && (other === null || one < other) ? one : other;
}

export function mergeFacts(one: PaymentFact, other: PaymentFact): PaymentFact {
  // Stripe reports a charge's refunds as a running total, so the larger amount is the later one.
  const [leading = one] = [one, other].sort((a, b) => b.cents - a.cents || a.at - b.at);
  return {
    ...leading,
    isCycle: one.isCycle || other.isCycle,
    currency: either(one.currency, other.currency),
    reference: either(one.reference, other.reference),
    email: either(one.email, other.email),
    customer: either(one.customer, other.customer),
    subscription: either(one.subscription, other.subscription),
    charge: either(one.charge, other.charge),
  };
}

function inOrder(facts: PaymentFact[]): PaymentFact[] {
  return [...facts].sort((one, other) => one.at - other.at || (one.key < other.key ? -1 : 1));
}

/** The first money after a trial is a first payment, although providers bill it as a cycle. */
export function kindOf(fact: PaymentFact, related: PaymentFact[]): PaymentKind {
  if (fact.nature !== "payment") return fact.nature;
  if (fact.cents === 0) return "unpaid";
  if (!fact.isCycle) return "first_payment";
  const same = inOrder(related).filter(
    ({ subscription }) => subscription !== null && subscription === fact.subscription,
  );
  const firstPaid = same.find(({ nature, cents }) => nature === "payment" && cents > 0);
  return firstPaid?.key === fact.key && same.some(({ nature }) => nature === "trial")
    ? "first_payment"
    : "renewal";
}

/** A fact's own values, then those of the facts it is tied to: closest tie first, then oldest. */
export function cluesTo(
  fact: PaymentFact,
  related: PaymentFact[],
  clue: "reference" | "email",
): string[] {
  const tied = paymentTies.flatMap((tie) =>
    inOrder(related).filter((other) => fact[tie] !== null && other[tie] === fact[tie]),
  );
  return [
    ...new Set([fact, ...tied].map((found) => found[clue]).filter((value) => value !== null)),
  ];
}

/** The fact that opened a sale: its renewals and refunds go to the ad that won that. */
export function originOf(fact: PaymentFact, related: PaymentFact[]): PaymentFact {
  const sharing = (tie: (typeof paymentTies)[number]): PaymentFact[] =>
    inOrder(related).filter(
      (other) => other.nature !== "refund" && fact[tie] !== null && other[tie] === fact[tie],
    );
  if (fact.nature !== "refund") return sharing("subscription")[0] ?? fact;
  // Stripe's invoices do not name their charge, so such a refund goes with the customer's last payment.
  const refunded =
    sharing("charge")[0] ??
    sharing("customer").findLast(({ at, cents }) => at <= fact.at && cents > 0);
  return refunded ? originOf(refunded, related) : fact;
}
