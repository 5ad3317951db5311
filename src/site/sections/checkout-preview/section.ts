import * as v from "valibot";
import { type PlanId, planIds } from "~/domain/catalogue/plans";
import { defineSection } from "~/site/define-section";
import { loadPlan } from "~/site/features/pricing/load-pricing";
import { planSummaryCopy } from "~/site/features/pricing/summary.copy";
import type { PageSource } from "~/site/page-source";
import { checkoutPreviewCopy } from "./copy";
import { CheckoutPreview } from "./view";

const paidOnce: readonly PlanId[] = ["lifetime", "holiday"];

/** Only Dutch has a second thank-you page, for plans that are paid once. */
function thankYouLink(page: PageSource, plan: PlanId): string | undefined {
  if (page.language !== "nl") return page.linkTo("thank-you");
  return page.link(paidOnce.includes(plan) ? "/bedankt-lifetime" : "/bedankt");
}

/** Stands in for a checkout that has no link yet. Only a preview shows it. */
export default defineSection({
  options: { plan: v.picklist(planIds) },
  sells: ({ plan }) => [plan],
  load(page, { plan: id }) {
    const plan = loadPlan(page, id);
    if (!plan) return undefined;
    const price = { price: plan.price, vat: plan.vat };
    const { meta, ...copy } = page.copy(checkoutPreviewCopy, price);
    return {
      meta,
      copy,
      plan: page.copy(planSummaryCopy, price)[id],
      settingsKey: `markets.${page.language}.plans.${id}.checkout`,
      thankYouHref: thankYouLink(page, id),
    };
  },
  View: CheckoutPreview,
});
