import { defineSection } from "~/site/define-section";
import { loadPricing, membershipPlans } from "~/site/features/pricing/load-pricing";
import { planPickerCopy } from "./copy";
import { PlanPicker } from "./view";

export default defineSection({
  sells: () => membershipPlans,
  load(page) {
    const copy = page.copy(planPickerCopy);
    const pricing = loadPricing(page);
    const { closed } = pricing;
    const meta = closed
      ? { title: page.settings.brand.name, description: closed.text ?? closed.heading }
      : copy.meta;
    return { meta, copy, pricing };
  },
  View: PlanPicker,
});
