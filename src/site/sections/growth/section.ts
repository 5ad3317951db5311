import { compound } from "~/domain/catalogue/price-figures";
import { formatWholeEuros } from "~/domain/text/format";
import { defineSection } from "~/site/define-section";
import { exampleHolidayPay } from "~/site/features/holiday/holiday-values";
import { campaignPlan } from "~/site/options";
import { holidayGrowthCopy, lifetimeGrowthCopy } from "./copy";
import { Growth } from "./view";

/** What three years at the claimed return made of the lifetime price, or of a holiday pay. */
export default defineSection({
  label: { nl: "Rekenvoorbeeld", en: "Worked example" },
  group: "proof",
  options: { plan: campaignPlan },
  load(page, { plan }) {
    const { closed, price } = page.offer(plan);
    const yearly = closed ? undefined : page.claim("yearlyReturn");
    if (!yearly) return undefined;
    const points = [0, 1, 2, 3].map((year) => {
      const cents = compound(plan === "holiday" ? exampleHolidayPay : price, yearly.value, year);
      return { year, cents, text: formatWholeEuros(cents, page.language) };
    });
    return { copy: page.copy(plan === "holiday" ? holidayGrowthCopy : lifetimeGrowthCopy), points };
  },
  View: Growth,
});
