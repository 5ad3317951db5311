import { monthsIn } from "~/domain/catalogue/intervals";
import { isBuiltInPlan, isTrial, type PlanId } from "~/domain/catalogue/plans";
import type { Market } from "~/domain/text/language";
import type { Storefront, StorefrontPlan } from "./storefront";

/** What is known of a payment, for telling which plan it bought. */
interface Clues {
  cents: number;
  currency: string | null;
  market: Market | null;
  /** Undefined where the provider does not tell. */
  recurs?: boolean;
}

function plansAtItsPrice(clues: Clues, { plans }: Storefront): StorefrontPlan[] {
  const { cents, currency, market, recurs } = clues;
  if (currency !== "EUR") return [];
  const fitting = plans.filter(
    (plan) =>
      plan.prices.includes(cents) &&
      (market === null || plan.market === market) &&
      (recurs === undefined || recurs === (plan.interval !== "once")),
  );
  const offered = fitting.filter(({ isOffered }) => isOffered);
  return offered.length > 0 ? offered : fitting;
}

/** The value that all of these have, if there is one. */
function shared<Value>(values: Value[]): Value | undefined {
  return new Set(values).size === 1 ? values[0] : undefined;
}

/**
 * The plan that a first payment bought. The buyer's last click is usually right, but there may be
 * none, or they went on to another plan. Its price then tells a plan of the operator's own.
 */
export function paidPlan(
  clicked: PlanId | null,
  clues: Clues,
  storefront: Storefront,
): PlanId | null {
  const ids = plansAtItsPrice(clues, storefront).map(({ id }) => id);
  if (clicked !== null && ids.includes(clicked)) return clicked;
  const byPrice = shared(ids.filter((id) => !isTrial(id)));
  if (byPrice === undefined) return clicked;
  return [byPrice, clicked].some((id) => id !== null && !isBuiltInPlan(id)) ? byPrice : clicked;
}

/**
 * How many months a subscription's payment covers, by its price or else by its plan. Undefined where
 * every recurring plan is monthly, which is what an unknown period is taken to be anyway.
 */
export function paidMonths(
  plan: PlanId | null,
  clues: Clues,
  storefront: Storefront,
): number | undefined {
  const recurring = storefront.plans.filter(({ interval }) => interval !== "once");
  if (recurring.every(({ interval }) => interval === "month")) return undefined;
  const intervalOf = (plans: StorefrontPlan[]): StorefrontPlan["interval"] | undefined =>
    shared(plans.map(({ interval }) => interval));
  const interval =
    intervalOf(plansAtItsPrice({ ...clues, recurs: true }, storefront)) ??
    intervalOf(
      recurring.filter(({ id, market }) => id === plan && market === (clues.market ?? market)),
    );
  return interval && monthsIn(interval);
}
