import type { Phase } from "./history";

export type Change =
  | "trial_started"
  | "activated"
  | "past_due"
  | "recovered"
  | "cancelling"
  | "resumed"
  | "ended"
  | "reactivated"
  | "plan_changed"
  | "amount_changed";

function changeOfStatus(before: Phase | undefined, { status }: Phase): Change {
  if (before?.status === "ended") return "reactivated";
  if (status === "ended" || status === "cancelling" || status === "past_due") return status;
  if (before?.status === "cancelling") return "resumed";
  if (status === "trialing") return "trial_started";
  return before?.status === "past_due" ? "recovered" : "activated";
}

const differ = <Value>(one: Value | null, other: Value | null): boolean =>
  one !== null && other !== null && one !== other;

/** What happened between two phases. Null where we only came to know more about the same. */
export function changeBetween(before: Phase | undefined, after: Phase): Change | null {
  if (before?.status !== after.status) return changeOfStatus(before, after);
  if (after.status === "ended") return before.isInferred && !after.isInferred ? "ended" : null;
  if (differ(before.priceId, after.priceId) || differ(before.monthlyList, after.monthlyList)) {
    return "plan_changed";
  }
  if (differ(before.cancelAt, after.cancelAt)) return "cancelling";
  const wasPaid = before.paymentKey !== null;
  return wasPaid && differ(before.monthlyCents, after.monthlyCents) ? "amount_changed" : null;
}
