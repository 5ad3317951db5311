import * as v from "valibot";
import { defineSection } from "~/site/define-section";
import { whileClosedCopy } from "~/site/features/pricing/copy";
import { loadOfferedTrial, loadPricing } from "~/site/features/pricing/load-pricing";
import { loadSpots } from "~/site/features/spots/load-spots";
import { chosenPlans, pricesAnchor } from "~/site/options";
import { membershipCopy } from "./copy";
import { Membership } from "./view";

export default defineSection({
  options: { anchor: pricesAnchor, buttonId: v.optional(v.string()), plans: chosenPlans },
  sells: ({ plans }, listed) => plans ?? listed,
  trial: () => "offers",
  load(page, { anchor, buttonId, plans }) {
    const trial = plans?.includes("trial") ? undefined : loadOfferedTrial(page);
    const pricing = loadPricing(page, plans);
    const copy = page.copy(membershipCopy);
    if (pricing.closed && !trial) copy.heading = page.copy(whileClosedCopy).plansHeading;
    return {
      id: anchor,
      buttonId,
      pricing: trial ? { copy: pricing.copy, plans: [trial, ...pricing.plans] } : pricing,
      copy,
      spots: loadSpots(page),
    };
  },
  View: Membership,
});
