import { defineSection } from "~/site/define-section";
import { loadPricing } from "~/site/features/pricing/load-pricing";
import { chosenPlans } from "~/site/options";
import { planPickerCopy } from "./copy";
import { PlanPicker } from "./view";

export default defineSection({
  label: { nl: "Abonnementskiezer", en: "Plan picker" },
  group: "opening",
  options: { plans: chosenPlans },
  sells: ({ plans }, listed) => plans ?? listed,
  opening: { headline: ["plan-picker.heading"], accent: ["plan-picker.accent"] },
  load(page, { plans }) {
    const copy = page.copy(planPickerCopy);
    const pricing = loadPricing(page, plans);
    const { closed } = pricing;
    const meta = closed
      ? { title: page.settings.brand.name, description: closed.text ?? closed.heading }
      : copy.meta;
    return { meta, copy, pricing };
  },
  View: PlanPicker,
});
