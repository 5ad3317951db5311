import * as v from "valibot";
import { defineSection } from "~/site/define-section";
import { whileClosedCopy } from "~/site/features/pricing/copy";
import { loadOfferedTrial, loadPricing } from "~/site/features/pricing/load-pricing";
import { loadSpots } from "~/site/features/spots/load-spots";
import { chosenPlans } from "~/site/options";
import { membershipCopy } from "./copy";
import { Membership } from "./view";

export default defineSection({
  label: { nl: "Prijzen", en: "Prices" },
  group: "offer",
  options: {
    anchor: v.optional(v.picklist(["pricing", "checkout"]), "pricing"),
    buttonId: v.optional(v.literal("cta-access")),
    plans: chosenPlans,
  },
  sells: ({ plans }, listed) => plans ?? listed,
  trial: () => "offers",
  anchor: ({ anchor }) => anchor,
  listsPrices: true,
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
