import type { PaymentFact } from "./payments";

/** What connects facts, from the closest tie to the loosest. */
export const paymentTies = ["charge", "subscription", "customer"] as const;
type Tie = (typeof paymentTies)[number];

/** The facts that have this tie in common with one, itself included, oldest first. */
export function sharing(tie: Tie, fact: PaymentFact, related: PaymentFact[]): PaymentFact[] {
  return related
    .filter((other) => fact[tie] !== null && other[tie] === fact[tie])
    .sort((one, other) => one.at - other.at || (one.key < other.key ? -1 : 1));
}

export function isPaid({ nature, cents }: PaymentFact): boolean {
  return nature === "payment" && cents > 0;
}

/** A fact's own values, then those of the facts it is tied to: closest tie first, then oldest. */
export function cluesTo(
  fact: PaymentFact,
  related: PaymentFact[],
  clue: "reference" | "email",
): string[] {
  const tied = paymentTies.flatMap((tie) => sharing(tie, fact, related));
  return [
    ...new Set([fact, ...tied].map((found) => found[clue]).filter((value) => value !== null)),
  ];
}

/** Stripe's invoices do not name their charge, but the charge has their amount and comes just before. */
function likeliestPayment(fact: PaymentFact, related: PaymentFact[]): PaymentFact | undefined {
  const charged = fact.reversal?.payment ?? {};
  const possible = sharing("customer", fact, related).filter(
    (paid) =>
      isPaid(paid) &&
      (paid.charge === null || fact.charge === null) &&
      paid.currency === fact.currency &&
      (charged.cents === undefined ? paid.cents >= fact.cents : paid.cents === charged.cents),
  );
  const next = possible.find(
    ({ at }) => charged.at !== undefined && at >= charged.at && at <= fact.at,
  );
  return next ?? possible.findLast(({ at }) => at <= fact.at) ?? possible[0];
}

/** The payment that a refund or dispute takes back. */
export function reversedPayment(
  fact: PaymentFact,
  related: PaymentFact[],
): PaymentFact | undefined {
  if (!fact.reversal) return undefined;
  const payments = related.filter(({ nature }) => nature === "payment");
  return (
    payments.find(({ key }) => key === fact.reversal?.payment.key) ??
    sharing("charge", fact, payments)[0] ??
    likeliestPayment(fact, payments)
  );
}

/** The fact that opened a sale: its renewals, refunds and disputes go to the ad that won that. */
export function originOf(fact: PaymentFact, related: PaymentFact[]): PaymentFact {
  const paid = reversedPayment(fact, related) ?? fact;
  return sharing("subscription", paid, related)[0] ?? paid;
}
