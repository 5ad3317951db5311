import * as v from "valibot";
import { defineSection } from "~/site/define-section";
import { loadPricing, membershipPlans } from "~/site/features/pricing/load-pricing";
import { loadSpots } from "~/site/features/spots/load-spots";
import { pricesAnchor } from "~/site/options";
import { membershipCopy } from "./copy";
import { Membership } from "./view";

export default defineSection({
  options: { anchor: pricesAnchor, buttonId: v.optional(v.string()) },
  sells: () => membershipPlans,
  load: (page, { anchor, buttonId }) => ({
    id: anchor,
    buttonId,
    pricing: loadPricing(page),
    copy: page.copy(membershipCopy),
    spots: loadSpots(page),
  }),
  View: Membership,
});
