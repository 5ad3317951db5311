import { plansOf } from "~/domain/catalogue/market-plans";
import type { PlanId } from "~/domain/catalogue/plans";
import type { PlanSettings } from "~/domain/settings/plans";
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

/** The plans that a page leads to, where both are switched on. */
export function soldPlans({ settings, pages }: Site): SoldPlan[] {
  return languages
    .flatMap((market) =>
      plansOf(settings, market).map((plan) => ({
        market,
        id: plan.id,
        key: `markets.${market}.plans.${plan.id}`,
        plan,
        pages: pages
          .filter((page) => marketOf(page) === market && page.sells.includes(plan.id))
          .map((page) => page.path),
      })),
    )
    .filter(({ plan, pages }) => plan.enabled && pages.length > 0);
}

export function hasEnded({ endsAt }: PlanSettings, now: number): boolean {
  return endsAt !== undefined && now >= endsAt;
}

export function challengePages(site: Site): string[] {
  return site.pages.filter((page) => page.role === "challenge").map((page) => page.path);
}
