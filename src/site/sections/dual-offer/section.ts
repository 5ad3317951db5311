import { defineSection } from "~/site/define-section";
import { loadPricing } from "~/site/features/pricing/load-pricing";
import { chosenPlans } from "~/site/options";
import { dualOfferCopy } from "./copy";
import { DualOffer } from "./dual-offer.island";

/** The plans, which appear once the page's video has opened the lock. */
export default defineSection({
  options: { plans: chosenPlans },
  sells: ({ plans }, listed) => plans ?? listed,
  load(page, { plans }) {
    const pricing = loadPricing(page, plans);
    return pricing.plans.length > 0 ? { copy: page.copy(dualOfferCopy), pricing } : undefined;
  },
  View: DualOffer,
});
