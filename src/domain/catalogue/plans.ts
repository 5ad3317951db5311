import { mistypedWord } from "~/domain/text/edit-distance";
import type { Market } from "~/domain/text/language";

/** The plans that every market has. An operator may add others. */
export const planIds = ["trial", "trial-30", "monthly", "lifetime", "holiday"] as const;
export type BuiltInPlanId = (typeof planIds)[number];
export type PlanId = string;

export const intervals = ["week", "month", "quarter", "half-year", "year", "once"] as const;
export type Interval = (typeof intervals)[number];

export const maxPlanIdLength = 40;

export function isBuiltInPlan(id: unknown): id is BuiltInPlanId {
  return planIds.some((plan) => plan === id);
}

/** Only these two start free. A plan of the operator's own is paid, whatever its id. */
export function isTrial(id: PlanId): boolean {
  return id === "trial" || id === "trial-30";
}

/** Whether a plan could have this id. `findPlan` says whether one does. */
export function isPlanId(value: unknown): value is PlanId {
  if (typeof value !== "string" || value.length > maxPlanIdLength) return false;
  // Valibot drops these two keys from any object that it reads.
  return /^[a-z0-9]+([-_][a-z0-9]+)*$/.test(value) && !/^(constructor|prototype)$/.test(value);
}

/** The built-in plan that an id such as `montly` was meant to be. */
export function mistypedPlan(id: string): BuiltInPlanId | undefined {
  return mistypedWord(id, planIds);
}

export interface CheckoutOptions {
  paypal?: boolean;
  affiliate?: boolean;
  /** The total in cents that the visitor was shown. If that no longer holds, they are told first. */
  price?: number;
}

/** Our own address for a plan: it records the click and then redirects to the checkout. */
export function checkoutPath(plan: PlanId, market: Market, options: CheckoutOptions = {}): string {
  const query = new URLSearchParams();
  if (market !== "nl") query.set("market", market);
  if (options.paypal) query.set("method", "paypal");
  if (options.affiliate) query.set("affiliate", "1");
  if (options.price !== undefined) query.set("price", String(options.price));
  const search = query.toString();
  return search ? `/go/${plan}?${search}` : `/go/${plan}`;
}
