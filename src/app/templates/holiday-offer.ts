import { loadCountdown } from "~/app/loading/countdown.server";
import { loadGrowth } from "~/app/loading/growth.server";
import { loadPage, type PageData } from "~/app/loading/load-page.server";
import type { PageSource } from "~/app/loading/page-source.server";
import { loadPlan } from "~/app/loading/plans.server";
import { loadTestimonials } from "~/app/loading/testimonials.server";
import { template } from "~/app/template";
import nl from "~/content/nl/holiday-offer";
import pricingCopy from "~/content/nl/pricing";
import { claimed } from "~/domain/catalogue/claims";
import { currentOffer } from "~/domain/catalogue/offers";
import { paybackMonths, pricePerDay } from "~/domain/catalogue/price-figures";
import type { PageContext } from "~/domain/site/page-context";
import { marketOf } from "~/domain/site/routes";
import type { CopyValues } from "~/domain/text/copy";
import { formatMoney } from "~/domain/text/format";
import { HolidayPage, type HolidayPageProps } from "~/pages/offers/holiday-page";

const previewDays = 14;
const exampleHolidayPay = 220_000;

function holidayValues({ settings, row, language, context }: PageSource): CopyValues {
  const { price, former, closed } = currentOffer(settings, marketOf(row), "holiday", context.now);
  const trial = currentOffer(settings, marketOf(row), "trial", context.now);
  const withoutSign = (cents: number): string =>
    formatMoney(cents, language).replace("€", "").trim();
  return {
    saving: former ? claimed(withoutSign(former.price - price), former.source, settings) : null,
    perDay: closed ? null : withoutSign(pricePerDay(price)),
    holidayPayback: closed || trial.closed ? null : String(paybackMonths(price, trial.price)),
    holidayPay: formatMoney(exampleHolidayPay, language),
    nothing: formatMoney(0, language),
  };
}

function load(context: PageContext): PageData<HolidayPageProps> {
  return loadPage(context, (page) => {
    const copy = page.copy("holiday-offer", { nl }, holidayValues(page));
    const { plans: _, ...pricing } = page.copy("pricing", { nl: pricingCopy });
    const plan = loadPlan(page, "holiday");
    return {
      copy,
      pricing,
      plan,
      countdown: plan && loadCountdown(page, plan, previewDays),
      growth: loadGrowth(page, exampleHolidayPay),
      testimonials: loadTestimonials(page, 3),
    };
  });
}

export default template(HolidayPage, load);
