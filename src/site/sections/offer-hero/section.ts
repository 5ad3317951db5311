import { textOf } from "~/domain/text/copy";
import { defineSection, type PageMeta } from "~/site/define-section";
import { ticketCopy } from "~/site/features/holiday/copy";
import { pricingCopy } from "~/site/features/pricing/copy";
import { campaignDays, loadCountdown, loadPlan } from "~/site/features/pricing/load-pricing";
import { campaignPlan } from "~/site/options";
import { holidayHeroCopy, lifetimeHeroCopy } from "./copy";
import { OfferHero, type OfferHeroProps } from "./view";

export default defineSection({
  options: { plan: campaignPlan },
  sells: ({ plan }) => [plan],
  load(page, { plan: id }): OfferHeroProps & { meta: PageMeta } {
    const plan = loadPlan(page, id);
    const pass = {
      plan,
      countdown: plan && loadCountdown(page, plan, campaignDays[id]),
      formerLabel: page.copy(pricingCopy).former,
    };
    if (id === "holiday") {
      const copy = page.copy(holidayHeroCopy);
      return { meta: copy.meta, copy, pass, ticket: page.copy(ticketCopy) };
    }
    const copy = page.copy(lifetimeHeroCopy);
    return { meta: copy.meta, copy, pass, monthlyPrice: plan && textOf(page.values.monthly) };
  },
  View: OfferHero,
});
