import { defineSection } from "~/site/define-section";
import { pricingCopy } from "~/site/features/pricing/copy";
import { campaignPlan } from "~/site/options";
import { holidayGuarantee, lifetimeGuarantee } from "./copy";
import { GuaranteeSection } from "./view";

const wordings = { lifetime: lifetimeGuarantee, holiday: holidayGuarantee };

export default defineSection({
  label: { nl: "Garantie", en: "Guarantee" },
  group: "offer",
  options: { plan: campaignPlan },
  load(page, { plan }) {
    if (page.offer(plan).closed) return undefined;
    return { copy: page.copy(wordings[plan]), terms: page.copy(pricingCopy).guarantee };
  },
  View: GuaranteeSection,
});
