import { defineSection } from "~/site/define-section";
import { loadPricing, membershipPlans } from "~/site/features/pricing/load-pricing";
import { planPickerCopy } from "./copy";
import { PlanPicker } from "./view";

export default defineSection({
  sells: () => membershipPlans,
  load(page) {
    const copy = page.copy(planPickerCopy);
    return { meta: copy.meta, copy, pricing: loadPricing(page) };
  },
  View: PlanPicker,
});
