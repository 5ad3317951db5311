import * as v from "valibot";
import { minorUnits } from "~/domain/payments/minor-units";
import { monthsBetween } from "~/domain/subscriptions/billing-period";
import type { EndReason, Report, Snapshot, Standing } from "~/domain/subscriptions/facts";

const moment = v.nullish(
  v.pipe(
    v.number(),
    v.transform((seconds) => seconds * 1000),
  ),
);

const monthsPer: Record<string, number> = { day: 12 / 365, week: 84 / 365, month: 1, year: 12 };

const itemSchema = v.object({
  quantity: v.nullish(v.number(), 1),
  current_period_start: moment,
  current_period_end: moment,
  price: v.nullish(
    v.object({
      id: v.nullish(v.string()),
      unit_amount: v.nullish(v.number()),
      currency: v.nullish(v.string()),
      recurring: v.nullish(
        v.object({ interval: v.string(), interval_count: v.nullish(v.number(), 1) }),
      ),
    }),
  ),
});
type Item = v.InferOutput<typeof itemSchema>;

const subscriptionSchema = v.object({
  id: v.string(),
  status: v.string(),
  currency: v.nullish(v.string(), null),
  items: v.nullish(v.object({ data: v.array(itemSchema) })),
  cancel_at: moment,
  cancel_at_period_end: v.nullish(v.boolean()),
  cancellation_details: v.nullish(v.object({ reason: v.nullish(v.string()) })),
  pause_collection: v.nullish(v.object({})),
  ended_at: moment,
  trial_end: moment,
  // Where older API versions have it.
  current_period_end: moment,
});
type Subscription = v.InferOutput<typeof subscriptionSchema>;

/** `incomplete` and `incomplete_expired` are left out: those never began. */
const standings = new Map<string, Standing>([
  ["trialing", "trialing"],
  ["active", "active"],
  ["past_due", "past_due"],
  ["canceled", "ended"],
  ["unpaid", "ended"],
  ["paused", "ended"],
]);

function reasonOf({ status, cancellation_details: details }: Subscription): EndReason {
  if (status === "unpaid" || details?.reason === "payment_failed") return "payment_failed";
  if (status !== "canceled") return "paused";
  return details?.reason === "payment_disputed" ? "disputed" : "cancelled";
}

function monthsOf({ price }: Item): number | null {
  const unit = monthsPer[price?.recurring?.interval ?? ""];
  return price?.recurring && unit ? unit * price.recurring.interval_count : null;
}

/** Null where any item has tiers, or is charged in another currency than its amount is in. */
function listPrice(items: Item[], months: number, currency: string | null): number | null {
  let total = 0;
  for (const item of items) {
    const { unit_amount: amount, currency: own } = item.price ?? {};
    if (typeof amount !== "number" || (own && currency && own !== currency)) return null;
    total += (amount * item.quantity * months) / (monthsOf(item) ?? months);
  }
  return minorUnits("stripe", Math.round(total), currency);
}

function planOf({
  items,
  currency,
}: Subscription): Pick<Snapshot, "months" | "priceId" | "listCents"> {
  const [first, ...others] = items?.data ?? [];
  if (!first) return { months: null, priceId: null, listCents: null };
  const { current_period_start: start, current_period_end: end } = first;
  const months = monthsOf(first) ?? (start && end ? monthsBetween(start, end) : null);
  return {
    months,
    priceId: first.price?.id ?? null,
    listCents: months && listPrice([first, ...others], months, currency),
  };
}

/** Reads the object of any `customer.subscription` event. */
export function fromSubscription(object: unknown, at: number): Omit<Report, "event"> | null {
  const subscription = v.parse(subscriptionSchema, object);
  const { id, status, items, cancel_at, cancel_at_period_end, ended_at } = subscription;
  // Stripe leaves the status at `active` while it collects nothing.
  const standing = subscription.pause_collection ? "ended" : standings.get(status);
  if (!standing) return null;
  const periodEnd =
    (status === "trialing" ? subscription.trial_end : null) ??
    items?.data[0]?.current_period_end ??
    subscription.current_period_end ??
    null;
  const fact: Snapshot = {
    type: "snapshot",
    at: status === "canceled" ? (ended_at ?? at) : at,
    standing,
    reason: standing === "ended" ? reasonOf(subscription) : null,
    cancelAt: cancel_at ?? (cancel_at_period_end ? periodEnd : null),
    periodEnd,
    ...planOf(subscription),
    isFollowed: true,
  };
  return { subscription: id, fact };
}
