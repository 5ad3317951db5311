import { monthsIn } from "~/domain/catalogue/intervals";
import { findPlan, type Plan, plansOf } from "~/domain/catalogue/market-plans";
import { currentOffer } from "~/domain/catalogue/offers";
import { isBuiltInPlan } from "~/domain/catalogue/plans";
import { marketOf } from "~/domain/site/page";
import type { Site } from "~/domain/site/site";
import { formatMoney } from "~/domain/text/format";
import { languages, type Market } from "~/domain/text/language";
import { isRealAddress } from "./blockers";
import { type Finding, listed, type PriceConflict, prompt } from "./finding";
import { hasEnded, nameOf, soldPlans } from "./pages";

/** The plans of a market that are switched on, at the price that they have now. */
function presentPlans({ settings }: Site, market: Market, now: number): Plan[] {
  if (!settings.markets[market].enabled) return [];
  return plansOf(settings, market).flatMap((plan) => {
    const { price, closed } = currentOffer({ settings, now }, market, plan.id);
    return !plan.enabled || (closed && hasEnded(plan, now)) ? [] : { ...plan, price };
  });
}

/** A plan that no page sells blocks nothing, but its link should lead somewhere. */
export function unlinkedPlans(site: Site, now: number): Finding[] {
  const sold = soldPlans(site).map(({ key }) => key);
  return languages.flatMap((market) =>
    presentPlans(site, market, now).flatMap((plan) => {
      const key = `markets.${market}.plans.${plan.id}`;
      const isLinked = hasEnded(plan, now) || isRealAddress(plan.checkout);
      if (isBuiltInPlan(plan.id) || isLinked || sold.includes(key)) return [];
      return {
        topic: "planLink",
        message: `${plan.id} in the ${market} market has no checkout link of your own, so /go/${plan.id} sells nothing.`,
        set: { [`${key}.checkout`]: prompt(`the checkout link for ${plan.id} (${market})`) },
        switchOffPlans: { [`${key}.enabled`]: false },
      };
    }),
  );
}

export function unknownPlans(site: Site): Finding[] {
  return site.pages.flatMap((page) => {
    const market = marketOf(page);
    const toldOfPage = (page.variant && site.find(page.path)?.sells) || [];
    const unknown = page.sells.filter(
      (id) => !findPlan(site.settings, market, id) && !toldOfPage.includes(id),
    );
    if (unknown.length === 0) return [];
    return {
      topic: "unknownPlan",
      message: `${nameOf(page)} names ${listed(unknown)} among its prices, but the ${market} market has no such plan, so it is left off. Add it under markets.${market}.plans, or take it off the page.`,
      set: {},
      pages: [page.path],
    };
  });
}

/** How a recurring plan's price fits badly with that of the monthly or the lifetime plan. */
function misfit(plan: Plan, other: Plan): [PriceConflict, says: string] | undefined {
  const months = monthsIn(plan.interval);
  if (months === undefined) return undefined;
  if (other.id === "lifetime") {
    return plan.price >= other.price ? ["aboveLifetime", "is no cheaper than"] : undefined;
  }
  if (months < 1 && plan.price >= other.price) return ["periodsReversed", "is no cheaper than"];
  if (months <= 1) return undefined;
  if (plan.price <= other.price) return ["periodsReversed", "is no dearer than"];
  return plan.price > other.price * months
    ? ["dearerThanMonthly", `is dearer than ${months} months of`]
    : undefined;
}

export function misfitPrices(site: Site, now: number): Finding[] {
  const priced = ({ id, price }: Plan): string => `${id} (${formatMoney(price, "en")})`;
  return languages.flatMap((market) => {
    const plans = presentPlans(site, market, now);
    const keyOf = ({ id }: Plan): string => `markets.${market}.plans.${id}.price`;
    const yardsticks = plans.filter(({ id }) => id === "monthly" || id === "lifetime");
    return plans
      .filter(({ id }) => !isBuiltInPlan(id))
      .flatMap((plan) =>
        yardsticks.flatMap((other): Finding[] => {
          const [conflict, says] = misfit(plan, other) ?? [];
          if (!conflict) return [];
          const message = `In the ${market} market, ${priced(plan)} ${says} ${priced(other)}. Check ${keyOf(plan)}, which is the price of a whole ${plan.interval}.`;
          const keys = [keyOf(plan), keyOf(other)];
          return [{ topic: "priceConflict", message, set: {}, keys, conflict }];
        }),
      );
  });
}
