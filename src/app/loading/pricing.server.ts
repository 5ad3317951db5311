import de from "~/content/de/pricing";
import en from "~/content/en/pricing";
import fr from "~/content/fr/pricing";
import nl from "~/content/nl/pricing";
import type { PricingView } from "~/site/features/pricing/pricing-view";
import { loadCountdown } from "./countdown.server";
import type { PageSource } from "./page-source.server";
import { loadPlan } from "./plans.server";

/** The monthly and lifetime plans. In a preview the monthly price runs out in 24 hours. */
export function loadPricing(page: PageSource): PricingView {
  const { plans: planCopy, ...copy } = page.copy("pricing", { nl, en, fr, de });
  const plans = (["monthly", "lifetime"] as const).flatMap((id) => {
    const plan = loadPlan(page, id);
    if (!plan) return [];
    const countdown = loadCountdown(page, plan, id === "monthly" ? 1 : undefined);
    return { ...plan, copy: planCopy[id], countdown };
  });
  return { copy, plans };
}
