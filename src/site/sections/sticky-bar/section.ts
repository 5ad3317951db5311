import { defineSection } from "~/site/define-section";
import { pagePlans } from "~/site/features/pricing/page-plans";
import { planWording } from "~/site/features/pricing/plan-wording";
import { campaignPlan, optional } from "~/site/options";
import { holidayBar, lifetimeBar, membershipBar } from "./copy";
import { Bar, type BarProps } from "./view";

const wordings = { lifetime: lifetimeBar, holiday: holidayBar };

export default defineSection({
  label: { nl: "Vaste balk met knop", en: "Sticky bar with button" },
  group: "offer",
  options: {
    /** With a plan the button goes to its checkout, and otherwise to the page's prices. */
    plan: optional(campaignPlan),
  },
  sells: ({ plan }) => (plan ? [plan] : []),
  staysLast: true,
  appears: {
    nl: "Verschijnt onder in beeld zodra de bezoeker scrolt. Zonder gekozen aanbod moet de pagina prijzen hebben.",
    en: "Appears at the foot of the screen once the visitor scrolls. Without a chosen offer, the page must have prices.",
  },
  load(page, { plan }): BarProps | undefined {
    const [first] = page.onSale(plan ? [plan] : pagePlans(page));
    if (!first) return undefined;
    if (!plan) {
      const { pricesAt } = page.context.page;
      if (!pricesAt) return undefined;
      const { price, assurance, button } = page.copy(membershipBar);
      const other = first === "lifetime" ? page.copy(lifetimeBar).titles[0] : undefined;
      const title = first === "monthly" ? price : (other ?? planWording(page, first)?.price);
      return { title, detail: assurance, button, pricesAt };
    }
    const { titles, details, button } = page.copy(wordings[plan]);
    return {
      title: titles[0],
      detail: details[0],
      button,
      pricesAt: "offer",
      checkout: page.checkoutHref(plan),
    };
  },
  View: Bar,
});
