import * as v from "valibot";
import { planIds } from "~/domain/catalogue/plans";
import { defineSection } from "~/site/define-section";
import { loadSoldOut, pricesAtHome } from "~/site/features/pricing/closed-notice";
import { NoticePage } from "~/site/features/pricing/notice-page";
import { trialClosedCopy } from "./copy";

/** Stands in for a page's trial flow while none of the trials that it leads to can be started. */
export default defineSection({
  label: { nl: "Proefperiode gesloten", en: "Trial closed" },
  group: "opening",
  options: { plans: v.optional(v.array(v.picklist(planIds)), ["trial", "trial-30"]) },
  opening: { headline: [] },
  load(page, { plans }) {
    if (page.onSale(plans).length > 0) return undefined;
    const copy = page.copy(trialClosedCopy);
    const shortTrial = page.offer("trial").closed ? undefined : page.linkTo("trial");
    const prices = pricesAtHome(page);
    const other = shortTrial
      ? { href: shortTrial, label: copy.shortTrial }
      : prices
        ? { href: prices, label: copy.prices }
        : undefined;
    const closed = loadSoldOut(page) ?? { heading: copy.heading, text: copy.text, link: other };
    return {
      meta: {
        title: `${closed.heading} | ${page.settings.brand.name}`,
        description: closed.text ?? "",
      },
      eyebrow: copy.eyebrow,
      ...closed,
    };
  },
  View: NoticePage,
});
