import { defineSection } from "~/site/define-section";
import {
  campaignDays,
  loadCountdown,
  loadPricing,
  membershipPlans,
} from "~/site/features/pricing/load-pricing";
import { lifetimeOrMonthlyCopy } from "./copy";
import { LifetimeOrMonthly } from "./view";

export default defineSection({
  label: { nl: "Levenslang of per maand", en: "Lifetime or monthly" },
  group: "offer",
  sells: () => membershipPlans,
  anchor: () => "offer",
  load(page) {
    if (page.offer("lifetime").closed) return undefined;
    const { plans, copy: pricing } = loadPricing(page, membershipPlans);
    const lifetime = plans.find(({ id }) => id === "lifetime");
    const monthly = plans.find(({ id }) => id === "monthly");
    return (
      lifetime && {
        copy: page.copy(lifetimeOrMonthlyCopy),
        pricing,
        lifetime: { ...lifetime, countdown: loadCountdown(page, lifetime, campaignDays.lifetime) },
        monthly: monthly && { ...monthly, countdown: undefined },
      }
    );
  },
  View: LifetimeOrMonthly,
});
