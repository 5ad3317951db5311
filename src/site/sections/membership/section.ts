import * as v from "valibot";
import { defineSection } from "~/site/define-section";
import { whileClosedCopy } from "~/site/features/pricing/copy";
import {
  loadOfferedTrial,
  loadPricing,
  membershipPlans,
} from "~/site/features/pricing/load-pricing";
import { loadSpots } from "~/site/features/spots/load-spots";
import { pricesAnchor } from "~/site/options";
import { membershipCopy } from "./copy";
import { Membership } from "./view";

export default defineSection({
  options: { anchor: pricesAnchor, buttonId: v.optional(v.string()) },
  sells: () => membershipPlans,
  trial: () => "offers",
  load(page, { anchor, buttonId }) {
    const trial = loadOfferedTrial(page);
    const pricing = loadPricing(page);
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
