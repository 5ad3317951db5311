import { type PlanId, planIds } from "~/domain/catalogue/plans";
import type { PlanSettings } from "~/domain/settings/markets";
import type { Settings } from "~/domain/settings/schema";
import { activeRows } from "~/domain/site/page-switches";
import { marketOf } from "~/domain/site/routes";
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
export function soldPlans(settings: Settings): SoldPlan[] {
  const rows = activeRows(settings);
  return languages
    .flatMap((market) =>
      planIds.map((id) => ({
        market,
        id,
        key: `markets.${market}.plans.${id}`,
        plan: settings.markets[market].plans[id],
        pages: rows
          .filter((row) => marketOf(row) === market && row.sells?.includes(id))
          .map((row) => row.path),
      })),
    )
    .filter(({ pages }) => pages.length > 0);
}

export function hasEnded({ endsAt }: PlanSettings, now: number): boolean {
  return endsAt !== undefined && now >= endsAt;
}

export function challengePages(settings: Settings): string[] {
  return activeRows(settings)
    .filter((row) => row.template === "challenge")
    .map((row) => row.path);
}
