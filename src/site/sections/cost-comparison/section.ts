import { paybackMonths } from "~/domain/catalogue/price-figures";
import { formatMoney } from "~/domain/text/format";
import { defineSection } from "~/site/define-section";
import { membershipPlans } from "~/site/features/pricing/load-pricing";
import { costsCopy } from "./copy";
import { CostComparison } from "./view";

/** What the monthly plan adds up to beside the lifetime price. It needs both to be on sale. */
export default defineSection({
  label: { nl: "Kostenvergelijking", en: "Cost comparison" },
  group: "offer",
  load(page) {
    if (membershipPlans.some((id) => page.offer(id).closed)) return undefined;
    const [monthly, lifetime] = [page.offer("monthly").price, page.offer("lifetime").price];
    const money = (cents: number): string => formatMoney(cents, page.language);
    // Three equal steps, long enough for the payback month to fall in the first half.
    const yearsPerStep = Math.ceil(paybackMonths(lifetime, monthly) / 18);
    const totals = [1, 2, 3].map((step) => {
      const years = step * yearsPerStep;
      const paid = monthly * 12 * years;
      return {
        years,
        monthly: money(paid),
        saving: paid > lifetime ? money(paid - lifetime) : undefined,
      };
    });
    const costs = {
      months: yearsPerStep * 36,
      breakEven: lifetime / monthly,
      lifetime: money(lifetime),
      totals,
    };
    return { copy: page.copy(costsCopy), costs };
  },
  View: CostComparison,
});
