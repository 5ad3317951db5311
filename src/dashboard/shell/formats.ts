import { inMajorUnits, isCurrencyCode } from "~/domain/text/currency";
import { timeZone } from "~/domain/text/format";
import { locales } from "~/domain/text/language";
import type { DashboardLanguage } from "./language";

export interface Formats {
  number(value: number): string;
  /** Takes the currency's minor unit, and shows decimals only where there are any. */
  money(cents: number, currency?: string | null): string;
  exactMoney(cents: number): string;
  /** Only the whole reads as 100%. */
  percent(share: number): string;
  /** A loss gets a second decimal, and never reads as 1.0×. */
  times(ratio: number): string;
  day(day: string): string;
  weekday(day: string): string;
  days(from: string, to: string): string;
  month(month: string): string;
  moment(time: number): string;
}

function formatsFor(language: DashboardLanguage): Formats {
  const numbers = (options: Intl.NumberFormatOptions): Intl.NumberFormat =>
    new Intl.NumberFormat(locales[language], { signDisplay: "negative", ...options });
  const dates = (options: Intl.DateTimeFormatOptions): Intl.DateTimeFormat =>
    new Intl.DateTimeFormat(locales[language], { timeZone, ...options });
  const euros = { style: "currency", currency: "EUR" } as const;
  const [plain, gain, loss] = [
    numbers({ maximumFractionDigits: 2 }),
    numbers({ minimumFractionDigits: 1, maximumFractionDigits: 1 }),
    numbers({ minimumFractionDigits: 1, maximumFractionDigits: 2 }),
  ];
  const [whole, exact] = [numbers({ ...euros, maximumFractionDigits: 0 }), numbers(euros)];
  const [fine, coarse] = [1, 0].map((digits) =>
    numbers({ style: "percent", maximumFractionDigits: digits }),
  ) as [Intl.NumberFormat, Intl.NumberFormat];
  const short = { day: "numeric", month: "short" } as const;
  const [day, weekday] = [dates(short), dates({ ...short, weekday: "short" })];
  const [full, month] = [
    dates({ ...short, year: "numeric" }),
    dates({ month: "long", year: "numeric" }),
  ];
  const moment = dates({ ...short, year: "numeric", hour: "2-digit", minute: "2-digit" });
  return {
    number: plain.format,
    money(cents, currency): string {
      if (!currency || currency === "EUR")
        return (cents % 100 === 0 ? whole : exact).format(cents / 100);
      const amount = inMajorUnits(cents, currency);
      const trimmed = { trailingZeroDisplay: "stripIfInteger" } as const;
      return isCurrencyCode(currency)
        ? numbers({ ...trimmed, style: "currency", currency }).format(amount)
        : `${currency}\u00a0${numbers({ ...trimmed, minimumFractionDigits: 2 }).format(amount)}`;
    },
    exactMoney: (cents) => exact.format(cents / 100),
    percent(share): string {
      if (share > 0.99 && share < 1) return fine.format(Math.min(share, 0.999));
      return (Math.abs(share) < 0.1 ? fine : coarse).format(share);
    },
    times: (ratio) => `${ratio < 1 ? loss.format(Math.min(ratio, 0.99)) : gain.format(ratio)}×`,
    day: (text) => day.format(Date.parse(text)),
    weekday: (text) => weekday.format(Date.parse(text)),
    days: (from, to) => full.formatRange(Date.parse(from), Date.parse(to)),
    month: (text) => month.format(Date.parse(text)),
    moment: moment.format,
  };
}

const made = new Map<DashboardLanguage, Formats>();

/** The formats are kept, because making a formatter takes far longer than using one. */
export function formatsOf(language: DashboardLanguage): Formats {
  const formats = made.get(language) ?? formatsFor(language);
  made.set(language, formats);
  return formats;
}
