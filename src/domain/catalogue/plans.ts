import type { Market } from "~/domain/text/language";

export const planIds = ["trial", "trial-30", "monthly", "lifetime", "holiday"] as const;
export type PlanId = (typeof planIds)[number];

export function isPlanId(value: unknown): value is PlanId {
  return planIds.some((plan) => plan === value);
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
