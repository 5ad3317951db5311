import { defineSection } from "~/site/define-section";
import { loadPricing, membershipPlans } from "~/site/features/pricing/load-pricing";
import { dualOfferCopy } from "./copy";
import { DualOffer } from "./dual-offer.island";

/** The two plans, which appear once the page's video has opened the lock. */
export default defineSection({
  sells: () => membershipPlans,
  load(page) {
    const pricing = loadPricing(page);
    return pricing.plans.length > 0 ? { copy: page.copy(dualOfferCopy), pricing } : undefined;
  },
  View: DualOffer,
});
