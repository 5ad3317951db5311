import { type PaymentFact, type PaymentKind, type PaymentScope, strongestSeller } from "./payments";
import { standingOf } from "./reversals";
import { isPaid, reversedPayment, sharing } from "./ties";

/** The first money after a trial is a first payment, although providers bill it as a cycle. */
function opensSubscription(fact: PaymentFact, related: PaymentFact[]): boolean {
  const same = sharing("subscription", fact, related);
  const paid = same.filter(isPaid);
  if (paid[0]?.key !== fact.key) return false;
  const hadTrial = same.some(({ nature }) => nature === "trial");
  return hadTrial || (fact.mayOpen && paid.every(({ isCycle }) => isCycle));
}

export function kindOf(fact: PaymentFact, related: PaymentFact[]): PaymentKind {
  switch (fact.nature) {
    case "trial":
      return "trial";
    case "refund":
      return fact.cents > 0 ? "refund" : "undone";
    case "dispute": {
      // The provider takes the money when a dispute opens, and gives it back if it is won.
      const status = fact.reversal && standingOf(fact.reversal).status;
      return status === "open" || status === "lost" ? "dispute" : "undone";
    }
    case "payment":
      if (fact.cents === 0) return "unpaid";
      return !fact.isCycle || opensSubscription(fact, related) ? "first_payment" : "renewal";
  }
}

/** Until one product is known to be the funnel's, none can be told apart. */
function scopeOfSale(facts: PaymentFact[], ownProducts: string[]): PaymentScope {
  const seller = strongestSeller(facts);
  if (seller === "by_hand") return "other";
  if (seller !== "unknown" || ownProducts.length === 0) return "funnel";
  const products = facts.flatMap(({ product }) => product ?? []);
  const isAnothers = products.length > 0 && !products.some((one) => ownProducts.includes(one));
  return isAnothers ? "other" : "funnel";
}

/** A subscription is judged as a whole, and a refund or dispute follows its payment. */
export function scopeOf(
  fact: PaymentFact,
  related: PaymentFact[],
  ownProducts: string[],
): PaymentScope {
  if (fact.isTest) return "test";
  if (!fact.reversal)
    return scopeOfSale([fact, ...sharing("subscription", fact, related)], ownProducts);
  const paid = reversedPayment(fact, related);
  if (paid && isPaid(paid)) return scopeOf(paid, related, ownProducts);
  // Money that never came in as revenue cannot leave as such, unless there is no telling.
  const namesNothing = fact.charge === null && fact.customer === null;
  return namesNothing || fact.seller === "probably" ? "funnel" : "other";
}

/** A refund or dispute takes back the same share of the tax as of the payment. */
export function taxOf(fact: PaymentFact, related: PaymentFact[]): number | null {
  const paid = reversedPayment(fact, related);
  if (!paid || !isPaid(paid) || paid.taxCents === null) return fact.taxCents;
  return Math.round((paid.taxCents * fact.cents) / paid.cents);
}
