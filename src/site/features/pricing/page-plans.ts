import { listedPlans } from "~/domain/catalogue/market-plans";
import { isTrial, type PlanId } from "~/domain/catalogue/plans";
import type { PageSource } from "~/site/page-source";

/** The plans that a price section shows: those that it chose, or else the market's price list. */
export function shownPlans(page: PageSource, chosen?: readonly PlanId[]): readonly PlanId[] {
  return chosen ?? listedPlans(page.settings, page.market);
}

/** The paid plans among the page's prices, for the sections that only point at those. */
export function pagePlans(page: PageSource): readonly PlanId[] {
  const listed = shownPlans(page);
  const sold = page.context.page.sells.filter((id) => !isTrial(id));
  if (sold.length === 0) return listed;
  return [...new Set([...listed.filter((id) => sold.includes(id)), ...sold])];
}
