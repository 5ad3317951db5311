import * as v from "valibot";
import { planIdSchema } from "~/domain/settings/plans";
import { defineSection } from "~/site/define-section";
import { loadSoldOut, pricesAtHome } from "~/site/features/pricing/closed-notice";
import { loadPlan } from "~/site/features/pricing/load-pricing";
import { NoticePage } from "~/site/features/pricing/notice-page";
import { loadSummary } from "~/site/features/pricing/plan-summary";
import { offerNoticeCopy } from "./copy";

/** Tells a visitor who tapped an outdated price what holds now, before any checkout. */
export default defineSection({
  label: { nl: "Gewijzigd aanbod", en: "Changed offer" },
  group: "opening",
  options: { plan: planIdSchema, paypal: v.optional(v.boolean(), false) },
  opening: { headline: [] },
  load(page, { plan: id, paypal }) {
    const { eyebrow, changed, closed, prices } = page.copy(offerNoticeCopy);
    const home = pricesAtHome(page);
    const toPrices = home ? { href: home, label: prices } : undefined;
    const plan = loadPlan(page, id);
    const notice = plan
      ? {
          heading: changed.heading,
          text: changed.text,
          price: loadSummary(page, plan),
          link: { href: (paypal && plan.paypalHref) || plan.href, label: changed.onward },
          back: toPrices,
        }
      : (loadSoldOut(page) ?? { ...closed, link: toPrices });
    const meta = {
      title: `${notice.heading} | ${page.settings.brand.name}`,
      description: notice.text ?? "",
    };
    return { meta, eyebrow, ...notice };
  },
  View: NoticePage,
});
