import { loadCountdown } from "~/app/loading/countdown.server";
import { loadGrowth } from "~/app/loading/growth.server";
import { loadPage, type PageData } from "~/app/loading/load-page.server";
import type { PageSource } from "~/app/loading/page-source.server";
import { loadPricing } from "~/app/loading/pricing.server";
import { loadTestimonials } from "~/app/loading/testimonials.server";
import { template } from "~/app/template";
import nl from "~/content/nl/lifetime-offer";
import { currentOffer } from "~/domain/catalogue/offers";
import { paybackMonths } from "~/domain/catalogue/price-figures";
import type { PageContext } from "~/domain/site/page-context";
import { marketOf } from "~/domain/site/routes";
import { formatMoney } from "~/domain/text/format";
import type { CostsView } from "~/pages/offers/cost-chart";
import { LifetimePage, type LifetimePageProps } from "~/pages/offers/lifetime-page";

const previewDays = 7;

function priceOf(page: PageSource, id: "monthly" | "lifetime"): number {
  return currentOffer(page.settings, marketOf(page.row), id, page.context.now).price;
}

function loadCosts(page: PageSource): CostsView {
  const [monthly, lifetime] = [priceOf(page, "monthly"), priceOf(page, "lifetime")];
  const money = (cents: number): string => formatMoney(cents, page.language);
  // Three equal steps, long enough for the payback month to fall in the first half.
  const yearsPerStep = Math.ceil(paybackMonths(lifetime, monthly) / 18);
  return {
    months: yearsPerStep * 36,
    breakEven: lifetime / monthly,
    lifetime: money(lifetime),
    totals: [1, 2, 3].map((step) => {
      const years = step * yearsPerStep;
      const paid = monthly * 12 * years;
      const saving = paid > lifetime ? money(paid - lifetime) : undefined;
      return { years, monthly: money(paid), saving };
    }),
  };
}

function load(context: PageContext): PageData<LifetimePageProps> {
  return loadPage(context, (page) => {
    const copy = page.copy("lifetime-offer", { nl });
    const { plans, copy: pricing } = loadPricing(page);
    const lifetime = plans.find(({ id }) => id === "lifetime");
    const monthly = plans.find(({ id }) => id === "monthly");
    const always = { copy, pricing, testimonials: loadTestimonials(page, 3) };
    if (!lifetime) return always;
    return {
      ...always,
      lifetime: { ...lifetime, countdown: loadCountdown(page, lifetime, previewDays) },
      monthly: monthly && { ...monthly, countdown: undefined },
      costs: monthly && loadCosts(page),
      growth: loadGrowth(page, priceOf(page, "lifetime")),
    };
  });
}

export default template(LifetimePage, load);
