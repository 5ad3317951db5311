import type { Settings } from "~/domain/settings/schema";
import type { Evidence } from "./facts";

/** Halfway between the dearest month and the cheapest lifetime offer of the catalogue. */
function lifetimeThreshold({ markets }: Settings): number {
  const plans = Object.values(markets).map((market) => market.plans);
  const month = Math.max(...plans.map(({ monthly }) => monthly.price));
  const lifetime = Math.min(...plans.flatMap((plan) => [plan.lifetime.price, plan.holiday.price]));
  return (month + lifetime) / 2;
}

/**
 * Whether a Whop membership is a one-off purchase. Where only a single payment was stored, without
 * what it was for, its amount has to tell.
 */
export function isOneOff(evidence: readonly Evidence[], settings: Settings): boolean {
  const payments = evidence.filter(({ type }) => type === "payment");
  if (payments.length > 1) return false;
  if (evidence.some(({ type }) => type === "one_off")) return true;
  const [only, ...others] = evidence;
  return (
    only?.type === "payment" && others.length === 0 && only.cents > lifetimeThreshold(settings)
  );
}
