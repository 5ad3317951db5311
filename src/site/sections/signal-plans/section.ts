import { formatMoney } from "~/domain/text/format";
import { defineSection } from "~/site/define-section";
import { loadSoldOut } from "~/site/features/pricing/closed-notice";
import { loadPlan } from "~/site/features/pricing/load-pricing";
import { signalPlansCopy } from "./copy";
import { SignalPlans } from "./view";

const shownPlans = ["trial", "monthly", "lifetime"] as const;

export default defineSection({
  sells: () => shownPlans,
  load(page) {
    const plans = shownPlans.flatMap((id) => {
      const plan = loadPlan(page, id);
      // A trial's price in the catalogue is what it renews at.
      const free = { price: formatMoney(0, page.language), former: undefined };
      return plan ? { ...plan, ...(id === "trial" && free), id } : [];
    });
    const copy = page.copy(signalPlansCopy);
    const { source } = page.settings.claims.mostPopular;
    const { monthly } = copy.plans;
    if (source && monthly.badge && plans.some(({ id }) => id === "monthly")) {
      monthly.badge += page.footnotes.markFor([source]);
    }
    return { copy, plans, closed: loadSoldOut(page) ?? { heading: copy.closed } };
  },
  View: SignalPlans,
});
