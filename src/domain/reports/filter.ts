import type { Site } from "~/domain/site/site";
import { addDays, countDays, isDay, startOfMonth } from "~/domain/time/calendar";

/** Their order is part of the stored counts: see `first-seen.ts`. */
export const dimensions = ["source", "campaign", "ad", "page", "language"] as const;
export type Dimension = (typeof dimensions)[number];

export interface Period {
  from: string;
  to: string;
}

export interface Filter extends Period, Partial<Record<Dimension, string>> {
  /** The addresses that the chosen page had before. What was stored under them counts too. */
  formerPages?: readonly string[];
}

/** The stored values that a filter on one of these selects. None where it does not filter on it. */
export function valuesOf(filter: Filter, key: "source" | "page" | "language"): string[] {
  const value = filter[key];
  if (value === undefined) return [];
  return key === "page" ? [value, ...(filter.formerPages ?? [])] : [value];
}

/** Makes a filter on any address of a renamed page select all of its addresses. */
export function followingRenames(filter: Filter, site: Pick<Site, "findAny">): Filter {
  const page = filter.page === undefined ? undefined : site.findAny(filter.page);
  return page?.formerly ? { ...filter, page: page.path, formerPages: page.formerly } : filter;
}

const lastDays =
  (days: number) =>
  (today: string): Period => ({ from: addDays(today, 1 - days), to: today });

export const presets = {
  today: lastDays(1),
  yesterday: (today: string): Period => lastDays(1)(addDays(today, -1)),
  "7d": lastDays(7),
  "30d": lastDays(30),
  "90d": lastDays(90),
  month: (today: string): Period => ({ from: startOfMonth(today), to: today }),
  "12m": lastDays(365),
} as const;

export type PeriodName = keyof typeof presets | "all" | "custom";

export const allTime: Period = { from: "2000-01-01", to: "2099-12-31" };

const longestPeriodDays = 731;

export interface Selection {
  filter: Filter;
  period: PeriodName;
  /** The address asked for a period that cannot be shown, so this is the default one. */
  isRefused: boolean;
}

/** Without a first day, it lasts `usualDays`. Undefined where it cannot be shown. */
function customPeriod(
  first: string | undefined,
  to: string,
  usualDays: number,
): Period | undefined {
  if (!isDay(to)) return undefined;
  const from = first ?? lastDays(usualDays)(to).from;
  const isValid = isDay(from) && from <= to && countDays(from, to) <= longestPeriodDays;
  return isValid ? { from, to } : undefined;
}

/** Reads the filter from an address. Only a screen without a chart can have `all` as its default. */
export function readSelection(
  query: URLSearchParams,
  today: string,
  fallback: "30d" | "all",
): Selection {
  const value = (key: string): string | undefined =>
    query.get(key)?.replaceAll("\0", "").trim() || undefined;
  const chosen = Object.fromEntries(
    dimensions.flatMap((key) => (value(key) ? [[key, value(key)]] : [])),
  );
  const select = (period: PeriodName, days: Period, isRefused: boolean = false): Selection => ({
    filter: { ...chosen, ...days },
    period,
    isRefused,
  });

  const [name = fallback, from, to] = ["period", "from", "to"].map(value);
  const usual = fallback === "all" ? allTime : presets[fallback](today);
  if (from || to) {
    const days = customPeriod(from, to ?? today, fallback === "all" ? longestPeriodDays : 30);
    return days ? select("custom", days) : select(fallback, usual, true);
  }
  if (!Object.hasOwn(presets, name)) return select(fallback, usual, name !== fallback);
  const preset = name as keyof typeof presets;
  return select(preset, presets[preset](today));
}

/** The same filter over as many days, ending the day before. */
export function periodBefore(filter: Filter): Filter {
  const to = addDays(filter.from, -1);
  return { ...filter, from: addDays(to, 1 - countDays(filter.from, filter.to)), to };
}
