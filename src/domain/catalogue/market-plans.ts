import type { PlanSettings } from "~/domain/settings/plans";
import type { Settings } from "~/domain/settings/schema";
import { languages, type Market } from "~/domain/text/language";
import { intervals, type PlanId } from "./plans";

type Catalogue = Pick<Settings, "markets">;

export interface Plan extends PlanSettings {
  id: PlanId;
}

/** The built-in plans and then the operator's own, also those that are switched off. */
export function plansOf({ markets }: Catalogue, market: Market): Plan[] {
  return Object.entries(markets[market].plans).map(([id, plan]) => ({ id, ...plan }));
}

/** Undefined where this market has no plan of that id. Any text may be asked about. */
export function findPlan(
  { markets }: Catalogue,
  market: Market,
  id: string,
): PlanSettings | undefined {
  const { plans } = markets[market];
  return Object.hasOwn(plans, id) ? plans[id] : undefined;
}

/** The ids that at least one market has. */
export function allPlanIds({ markets }: Catalogue): PlanId[] {
  return [...new Set(languages.flatMap((market) => Object.keys(markets[market].plans)))];
}

/** The names that the operator gave, by id. Where markets differ, the first one's counts. */
export function planNames(catalogue: Catalogue): Record<PlanId, string> {
  const plans = languages.toReversed().flatMap((market) => plansOf(catalogue, market));
  return Object.fromEntries(plans.flatMap(({ id, name }) => (name ? [[id, name]] : [])));
}

/** The market's price list: the monthly plan, and then the others from short to long. */
export function listedPlans(catalogue: Catalogue, market: Market): PlanId[] {
  const rank = ({ id, interval }: Plan): number =>
    id === "monthly" ? -1 : intervals.indexOf(interval);
  return plansOf(catalogue, market)
    .filter(({ enabled, listed }) => enabled && listed)
    .sort((one, other) => rank(one) - rank(other))
    .map(({ id }) => id);
}
