import { plansOf } from "~/domain/catalogue/market-plans";
import type { PlanId } from "~/domain/catalogue/plans";
import type { PlanSettings } from "~/domain/settings/plans";
import { marketOf, type Page } from "~/domain/site/page";
import type { Site } from "~/domain/site/site";
import { languages, type Market } from "~/domain/text/language";

export interface SoldPlan {
  market: Market;
  id: PlanId;
  /** Where it is in the settings: `markets.nl.plans.monthly`. */
  key: string;
  plan: PlanSettings;
  pages: string[];
  /** The same pages for a message, with the variant where only that sells the plan. */
  places: string[];
}

export function pathsOf(pages: readonly Page[]): string[] {
  return [...new Set(pages.map(({ path }) => path))];
}

/** Of the pages that share a fault, those to name. A variant adds nothing where its page is among them. */
export function withoutRepeats(pages: readonly Page[]): Page[] {
  const plain = new Set(pathsOf(pages.filter(({ variant }) => !variant)));
  return pages.filter(({ path, variant }) => !variant || !plain.has(path));
}

export function nameOf({ path, variant }: Page): string {
  return variant ? `${path} (variant ${variant.name} of ${variant.experiment})` : path;
}

/** The plans that a page leads to, where both are switched on. */
export function soldPlans({ settings, pages }: Site): SoldPlan[] {
  return languages
    .flatMap((market) =>
      plansOf(settings, market).map((plan) => {
        const selling = pages.filter(
          (page) => marketOf(page) === market && page.sells.includes(plan.id),
        );
        return {
          market,
          id: plan.id,
          key: `markets.${market}.plans.${plan.id}`,
          plan,
          pages: pathsOf(selling),
          places: withoutRepeats(selling).map(nameOf),
        };
      }),
    )
    .filter(({ plan, pages }) => plan.enabled && pages.length > 0);
}

export function hasEnded({ endsAt }: PlanSettings, now: number): boolean {
  return endsAt !== undefined && now >= endsAt;
}

export function challengePages(site: Site): string[] {
  return pathsOf(site.pages.filter((page) => page.role === "challenge"));
}
