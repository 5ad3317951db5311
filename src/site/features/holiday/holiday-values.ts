import { claimed } from "~/domain/catalogue/claims";
import { paybackMonths, pricePerDay } from "~/domain/catalogue/price-figures";
import type { CopyValues } from "~/domain/text/copy";
import { formatMoney } from "~/domain/text/format";
import type { PageSource } from "~/site/page-source";

export const exampleHolidayPay = 220_000;

/** The placeholders of the holiday offer's texts. */
export function holidayValues(page: PageSource): CopyValues {
  const { settings, language } = page;
  const { price, former, closed } = page.offer("holiday");
  const trial = page.offer("trial");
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
