import { defineSection } from "~/site/define-section";
import { campaignPlan } from "~/site/options";
import { holidayCall, lifetimeCall } from "./copy";
import { FinalCall } from "./view";

const wordings = { lifetime: lifetimeCall, holiday: holidayCall };

export default defineSection({
  label: { nl: "Laatste oproep", en: "Final call" },
  group: "offer",
  options: { plan: campaignPlan },
  sells: ({ plan }) => [plan],
  load(page, { plan }) {
    if (page.offer(plan).closed) return undefined;
    return { copy: page.copy(wordings[plan]), href: page.checkoutHref(plan), plan };
  },
  View: FinalCall,
});
