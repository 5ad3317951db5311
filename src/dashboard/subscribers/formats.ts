import { useDashboard } from "~/dashboard/shell/context";
import { locales } from "~/domain/text/language";

interface Formats {
  shortMonth(month: string): string;
  /** Whole euros, for a headline or a picture. The table has the cents. */
  euros(cents: number): string;
  signed(cents: number, show: (cents: number) => string): string;
}

const monthNames = {
  nl: new Intl.DateTimeFormat(locales.nl, { month: "short", timeZone: "UTC" }),
  en: new Intl.DateTimeFormat(locales.en, { month: "short", timeZone: "UTC" }),
};

export function useFormats(): Formats {
  const { format, language } = useDashboard();
  return {
    shortMonth: (month) => monthNames[language].format(Date.parse(month)),
    // Cents matter while the amounts are small.
    euros: (cents) =>
      format.money(Math.abs(cents) < 1000_00 ? cents : 100 * Math.round(cents / 100)),
    signed: (cents, show) => `${cents > 0 ? "+" : cents < 0 ? "−" : ""}${show(Math.abs(cents))}`,
  };
}
