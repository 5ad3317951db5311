import { type Language, locales } from "./language";

export const timeZone = "Europe/Amsterdam";

const numberFormats = new Map<string, Intl.NumberFormat>();

/** Formatters are kept, because a slider formats on every move, and making a formatter is slow. */
function numbers(language: Language, options: Intl.NumberFormatOptions): Intl.NumberFormat {
  const key = language + JSON.stringify(options);
  const format = numberFormats.get(key) ?? new Intl.NumberFormat(locales[language], options);
  numberFormats.set(key, format);
  return format;
}

/** Shows cents only where there are any: "€ 49" and "€ 1,09". */
export function formatMoney(cents: number, language: Language, currency: string = "EUR"): string {
  const digits = cents % 100 === 0 ? 0 : 2;
  return numbers(language, {
    style: "currency",
    currency,
    currencyDisplay: "narrowSymbol",
    minimumFractionDigits: digits,
    maximumFractionDigits: digits,
  }).format(cents / 100);
}

export function formatWholeEuros(cents: number, language: Language): string {
  return formatMoney(Math.round(cents / 100) * 100, language);
}

export function formatNumber(value: number, language: Language): string {
  return numbers(language, { maximumFractionDigits: 2 }).format(value);
}

export function formatPercent(percent: number, language: Language): string {
  return numbers(language, { style: "percent", maximumFractionDigits: 2 })
    .format(percent / 100)
    .replace("-", "−");
}

/** A return, with its sign: "+71%". */
export function formatGain(percent: number, language: Language): string {
  return `${percent > 0 ? "+" : ""}${formatPercent(percent, language)}`;
}

const dateStyles = {
  long: { day: "numeric", month: "long", year: "numeric" },
  medium: { day: "numeric", month: "short", year: "numeric" },
  dayAndMonth: { day: "numeric", month: "long" },
  short: { day: "numeric", month: "short" },
} as const;

export function formatDate(
  time: number,
  language: Language,
  style: keyof typeof dateStyles = "long",
): string {
  return new Intl.DateTimeFormat(locales[language], { ...dateStyles[style], timeZone }).format(
    time,
  );
}
