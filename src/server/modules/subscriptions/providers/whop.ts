import * as v from "valibot";
import { monthsBetween } from "~/domain/subscriptions/billing-period";
import type { Report, Snapshot, Standing, SubscriptionFact } from "~/domain/subscriptions/facts";

// Whop's shapes depend on the API version that a webhook is pinned to. These read both.

const text = v.nullish(v.string());
const withId = v.nullish(v.object({ id: text }));
const moment = v.nullish(
  v.pipe(
    v.union([v.string(), v.number()]),
    v.transform((time) => (typeof time === "number" ? time * 1000 : Date.parse(time))),
    v.finite(),
  ),
);

const membershipSchema = v.object({
  id: v.string(),
  status: text,
  updated_at: moment,
  cancel_at_period_end: v.nullish(v.boolean()),
  payment_collection_paused: v.nullish(v.boolean()),
  renewal_period_start: moment,
  renewal_period_end: moment,
  current_period_start: moment,
  current_period_end: moment,
  plan: withId,
  plan_id: text,
  variant_id: text,
});

const paymentSchema = v.object({
  id: v.string(),
  billing_reason: text,
  paid_at: moment,
  last_payment_attempt: moment,
  membership: withId,
  membership_id: text,
});

/** `drafted` is left out: it never began. */
const standings = new Map<string, Standing>([
  ["trialing", "trialing"],
  ["active", "active"],
  ["canceling", "active"],
  ["past_due", "past_due"],
  ["unresolved", "past_due"],
  ["canceled", "ended"],
  ["expired", "ended"],
  ["paused", "ended"],
]);

function fromMembership(data: unknown, sentAt: number, event: string): Report | null {
  const membership = v.parse(membershipSchema, data);
  const { id: subscription, status } = membership;
  const at = membership.updated_at ?? sentAt;
  if (status === "completed") return { event, subscription, fact: { type: "one_off", at } };

  const told = standings.get(status ?? "");
  const isPaused =
    status === "paused" || (membership.payment_collection_paused && told !== "ended");
  const standing = isPaused || event === "membership.deactivated" ? "ended" : told;
  if (!standing) return null;
  const start = membership.renewal_period_start ?? membership.current_period_start;
  const periodEnd = membership.renewal_period_end ?? membership.current_period_end ?? null;
  const reason = isPaused ? "paused" : told === "past_due" ? "payment_failed" : "cancelled";
  const fact: Snapshot = {
    type: "snapshot",
    at,
    standing,
    reason: standing === "ended" ? reason : null,
    cancelAt: membership.cancel_at_period_end || status === "canceling" ? periodEnd : null,
    periodEnd,
    // A trial that is being cancelled has a period too, but none that is paid for.
    months: status === "active" && start && periodEnd ? monthsBetween(start, periodEnd) : null,
    priceId: membership.plan?.id ?? membership.plan_id ?? membership.variant_id ?? null,
    listCents: null,
    isFollowed: event !== "membership.activated",
  };
  return { event, subscription, fact };
}

const unstated = {
  periodCents: null,
  listCents: null,
  months: null,
  periodStart: null,
  periodEnd: null,
} as const;

function fromPayment(data: unknown, sentAt: number, event: string): Report | null {
  const payment = v.parse(paymentSchema, data);
  const { id: paymentKey, billing_reason: reason } = payment;
  const subscription = payment.membership?.id ?? payment.membership_id;
  if (!subscription) return null;
  const report = (fact: SubscriptionFact): Report => ({ event, subscription, fact });

  if (event === "payment.failed") {
    // A card that is refused at the checkout leaves nothing overdue.
    if (reason === "subscription_create" || reason === "one_time") return null;
    return report({ type: "failure", at: payment.last_payment_attempt ?? sentAt, paymentKey });
  }
  const at = payment.paid_at ?? sentAt;
  if (reason === "one_time") return report({ type: "one_off", at });
  const isProration = reason === "subscription_update" || reason === "manual";
  return report({ type: "bill", at, paymentKey, isProration, ...unstated });
}

const readers = new Map([
  ["membership.activated", fromMembership],
  ["membership.updated", fromMembership],
  ["membership.deactivated", fromMembership],
  ["membership.cancel_at_period_end_changed", fromMembership],
  ["payment.succeeded", fromPayment],
  ["payment.failed", fromPayment],
]);

export function readWhop(body: unknown): Report | null {
  const { type: event } = v.parse(v.object({ type: v.string() }), body);
  const reader = readers.get(event);
  if (!reader) return null;
  const { timestamp, data } = v.parse(v.object({ timestamp: moment, data: v.unknown() }), body);
  return reader(data, timestamp ?? Date.now(), event);
}
