import { defineSection } from "~/site/define-section";
import { loadPricing } from "~/site/features/pricing/load-pricing";
import { chosenPlans } from "~/site/options";
import { dualOfferCopy } from "./copy";
import { DualOffer } from "./dual-offer.island";

/** The plans, which appear once the page's video has opened the lock. */
export default defineSection({
  label: { nl: "Aanbod na de video", en: "Offer after the video" },
  group: "offer",
  options: { plans: chosenPlans },
  sells: ({ plans }, listed) => plans ?? listed,
  anchor: () => "offer",
  needs: ["training"],
  appears: {
    nl: "Verschijnt zodra de bezoeker het grootste deel van de video heeft gezien.",
    en: "Appears once the visitor has seen most of the video.",
  },
  load(page, { plans }) {
    const pricing = loadPricing(page, plans);
    return pricing.plans.length > 0 ? { copy: page.copy(dualOfferCopy), pricing } : undefined;
  },
  View: DualOffer,
});
