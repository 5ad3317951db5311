import { findPlan } from "~/domain/catalogue/market-plans";
import type { PlanId } from "~/domain/catalogue/plans";
import { planIdSchema } from "~/domain/settings/plans";
import { defineSection } from "~/site/define-section";
import { loadPlan } from "~/site/features/pricing/load-pricing";
import { loadSummary } from "~/site/features/pricing/plan-summary";
import type { PageSource } from "~/site/page-source";
import { checkoutPreviewCopy } from "./copy";
import { CheckoutPreview } from "./view";

/** Only Dutch has a second thank-you page, for plans that are paid once. */
function thankYouLink(page: PageSource, plan: PlanId): string | undefined {
  if (page.language !== "nl") return page.linkTo("thank-you");
  const isPaidOnce = findPlan(page.settings, page.market, plan)?.interval === "once";
  return page.link(isPaidOnce ? "/bedankt-lifetime" : "/bedankt");
}

/** Stands in for a checkout that has no link yet. Only a preview shows it. */
export default defineSection({
  label: { nl: "Voorbeeld van de betaalpagina", en: "Checkout stand-in" },
  group: "opening",
  options: { plan: planIdSchema },
  sells: ({ plan }) => [plan],
  opening: { headline: [], header: "overlaid" },
  load(page, { plan: id }) {
    const plan = loadPlan(page, id);
    if (!plan) return undefined;
    const price = { price: plan.price, vat: plan.vat };
    const { meta, ...copy } = page.copy(checkoutPreviewCopy, price);
    return {
      meta,
      copy,
      plan: loadSummary(page, plan),
      settingsKey: `markets.${page.language}.plans.${id}.checkout`,
      thankYouHref: thankYouLink(page, id),
    };
  },
  View: CheckoutPreview,
});
