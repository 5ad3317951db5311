import type { PlanId } from "~/domain/catalogue/plans";
import { defineSection } from "~/site/define-section";
import { loadSoldOut } from "~/site/features/pricing/closed-notice";
import { loadPricing, type PricedPlan } from "~/site/features/pricing/load-pricing";
import { shownPlans } from "~/site/features/pricing/page-plans";
import { givenName } from "~/site/features/pricing/plan-wording";
import { chosenPlans } from "~/site/options";
import type { PageSource } from "~/site/page-source";
import { type SignalPlanCopy, type SignalPlansCopy, signalPlansCopy } from "./copy";
import { SignalPlans } from "./view";

const withTrial = (listed: readonly PlanId[]): PlanId[] => ["trial", ...listed];

/** Three plans have words of their own here. Any other is listed like lifetime, with its own comparison. */
function wordsFor(page: PageSource, plan: PricedPlan, { plans }: SignalPlansCopy): SignalPlanCopy {
  const { id, copy, comparison, badge } = plan;
  if (id !== "trial" && id !== "monthly" && id !== "lifetime") {
    const points = plans.lifetime.points;
    const own = [points[0], comparison, points.at(-1)].filter((point) => point !== undefined);
    return { ...copy, points: own, saving: badge };
  }
  const words = { ...plans[id], name: givenName(page, id) ?? plans[id].name };
  const { source } = page.settings.claims.mostPopular;
  if (source && words.badge) words.badge += page.footnotes.markFor([source]);
  return words;
}

export default defineSection({
  label: { nl: "Prijzen van signalen", en: "Signal prices" },
  group: "offer",
  options: { plans: chosenPlans },
  sells: ({ plans }, listed) => plans ?? withTrial(listed),
  anchor: () => "pricing",
  listsPrices: true,
  load(page, { plans: chosen }) {
    const priced = loadPricing(page, chosen ?? withTrial(shownPlans(page))).plans;
    const copy = page.copy(signalPlansCopy);
    const plans = priced.map((plan) => ({ ...plan, copy: wordsFor(page, plan, copy) }));
    return { copy, plans, closed: loadSoldOut(page) ?? { heading: copy.closed } };
  },
  View: SignalPlans,
});
