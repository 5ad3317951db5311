import { textOf } from "~/domain/text/copy";
import { defineSection, type PageMeta } from "~/site/define-section";
import { ticketCopy } from "~/site/features/holiday/copy";
import { loadSoldOut, pricesAtHome } from "~/site/features/pricing/closed-notice";
import { pricingCopy } from "~/site/features/pricing/copy";
import { campaignDays, loadCountdown, loadPlan } from "~/site/features/pricing/load-pricing";
import { campaignPlan } from "~/site/options";
import { holidayHeroCopy, lifetimeHeroCopy } from "./copy";
import { OfferHero, type OfferHeroProps } from "./view";

export default defineSection({
  label: { nl: "Opening met aanbod", en: "Hero with offer" },
  group: "opening",
  options: { plan: campaignPlan },
  sells: ({ plan }) => [plan],
  opening: {
    headline: ["lifetime-offer.hero.heading", "holiday-offer.hero.heading"],
    accent: ["lifetime-offer.hero.headingAccent", "holiday-offer.hero.headingAccent"],
    header: "overlaid",
  },
  load(page, { plan: id }): OfferHeroProps & { meta: PageMeta } {
    const plan = loadPlan(page, id);
    const pass = {
      plan,
      countdown: plan && loadCountdown(page, plan, campaignDays[id]),
      formerLabel: page.copy(pricingCopy).former,
    };
    const art =
      id === "holiday"
        ? { copy: page.copy(holidayHeroCopy), ticket: page.copy(ticketCopy) }
        : { copy: page.copy(lifetimeHeroCopy), monthlyPrice: plan && textOf(page.values.monthly) };
    const { meta, hero, closed } = art.copy;
    if (plan) return { ...art, meta, pass, words: hero, href: plan.href };

    // A full month passes, so the page must not say that the offer has ended.
    const soldOut = loadSoldOut(page);
    const prices = pricesAtHome(page);
    const words = soldOut
      ? {
          ...closed,
          heading: soldOut.heading,
          headingAccent: "",
          intros: [soldOut.text ?? ""],
          button: soldOut.link?.label ?? "",
        }
      : { ...closed, intros: prices ? closed.intros : [] };
    const description = words.intros[0] ?? `${words.heading} ${words.headingAccent}`;
    return {
      ...art,
      meta: { title: `${closed.eyebrow} | ${page.settings.brand.name}`, description },
      pass,
      words,
      href: soldOut ? soldOut.link?.href : prices,
    };
  },
  View: OfferHero,
});
