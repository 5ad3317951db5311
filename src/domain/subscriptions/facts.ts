import type { PlanId } from "~/domain/catalogue/plans";

/** How a provider says that a subscription stands. */
export type Standing = "trialing" | "active" | "past_due" | "ended";

export type EndReason = "cancelled" | "payment_failed" | "disputed" | "paused";

/** The whole subscription at one moment. */
export interface Snapshot {
  type: "snapshot";
  at: number;
  standing: Standing;
  reason: EndReason | null;
  /** When a cancellation takes effect. */
  cancelAt: number | null;
  periodEnd: number | null;
  /** The length of a paid period. */
  months: number | null;
  /** The provider's id of the plan. */
  priceId: string | null;
  /** The price of one period, before discounts and added tax. Whop does not give it. */
  listCents: number | null;
  /** False for an event that every webhook has, which does not promise news of the end. */
  isFollowed: boolean;
}

/** What a payment was for. */
export interface Bill {
  type: "bill";
  at: number;
  paymentKey: string;
  /** It only settles the difference after a change of plan, and so says nothing about the price. */
  isProration: boolean;
  /** The part of the total that pays for the period, where the provider tells. */
  periodCents: number | null;
  listCents: number | null;
  months: number | null;
  periodStart: number | null;
  periodEnd: number | null;
}

export interface FailedPayment {
  type: "failure";
  at: number;
  paymentKey: string;
}

/** Whop gives a one-off purchase a membership too. */
export interface OneOff {
  type: "one_off";
  at: number;
}

/** How long a payment lasts by our own catalogue. It counts only where the provider does not tell. */
export interface Term {
  type: "term";
  at: number;
  months: number;
}

/** What one webhook says about a subscription. */
export type SubscriptionFact = Snapshot | Bill | FailedPayment | OneOff | Term;

/** A fact with the event that brought it, and the provider's id of its subscription. */
export interface Report {
  event: string;
  subscription: string;
  fact: SubscriptionFact;
}

/** The start of a subscription's trial, or money that came in for it. */
export interface Receipt {
  type: "trial" | "payment";
  at: number;
  key: string;
  cents: number;
  plan: PlanId | null;
}

export type Evidence = SubscriptionFact | Receipt;

const standings: Standing[] = ["trialing", "past_due", "active", "ended"];
const types: Evidence["type"][] = [
  "trial",
  "snapshot",
  "failure",
  "payment",
  "bill",
  "one_off",
  "term",
];

function rankOf(evidence: Evidence): number {
  if (evidence.type !== "snapshot") return 10 * types.indexOf(evidence.type);
  if (evidence.standing === "ended") return 10 * types.length;
  return 10 + 2 * standings.indexOf(evidence.standing) + (evidence.cancelAt === null ? 0 : 1);
}

/** Stripe's clock has whole seconds, so ties are common. The order of arrival never breaks one. */
export function inOrder(evidence: readonly Evidence[]): Evidence[] {
  return evidence.toSorted(
    (one, other) =>
      one.at - other.at ||
      rankOf(one) - rankOf(other) ||
      (JSON.stringify(one) < JSON.stringify(other) ? -1 : 1),
  );
}
