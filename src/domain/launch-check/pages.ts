import { type PlanId, planIds } from "~/domain/catalogue/plans";
import type { PlanSettings } from "~/domain/settings/markets";
import { marketOf } from "~/domain/site/page";
import type { Site } from "~/domain/site/site";
import { languages, type Market } from "~/domain/text/language";

export interface SoldPlan {
  market: Market;
  id: PlanId;
  /** Where it is in the settings: `markets.nl.plans.monthly`. */
  key: string;
  plan: PlanSettings;
  pages: string[];
}

/** The plans that a page which is switched on leads to. */
export function soldPlans({ settings, pages }: Site): SoldPlan[] {
  return languages
    .flatMap((market) =>
      planIds.map((id) => ({
        market,
        id,
        key: `markets.${market}.plans.${id}`,
        plan: settings.markets[market].plans[id],
        pages: pages
          .filter((page) => marketOf(page) === market && page.sells.includes(id))
          .map((page) => page.path),
      })),
    )
    .filter(({ pages }) => pages.length > 0);
}

export function hasEnded({ endsAt }: PlanSettings, now: number): boolean {
  return endsAt !== undefined && now >= endsAt;
}

export function challengePages(site: Site): string[] {
  return site.pages.filter((page) => page.role === "challenge").map((page) => page.path);
}
