import { addMonths, monthsUpTo } from "./months";

/** The spans that begin in the same month and in the same way, and end alike too. */
export interface SpanGroup {
  entry: Exclude<MovementKind, "lost">;
  first: string;
  /** The month in which they end, or `ongoing`. */
  last: string;
  /** The month in which their run began. */
  since: string;
  isLast: boolean;
  count: number;
  /** Euro cents a month without VAT. Other currencies add nothing. */
  cents: number;
}

/** Sorts after every month. */
export const ongoing = "9999-12";

export const movementKinds = ["new", "reactivated", "changed", "lost"] as const;
export type MovementKind = (typeof movementKinds)[number];

/** One calendar month, or the present one so far. */
export interface Month {
  month: string;
  /** These two are as at its end. */
  recurring: number;
  subscribers: number;
  /** In cents, adding up to the difference with the month before. */
  movement: Record<MovementKind, number>;
  /** Who subscribed as the month began, and how many of those left during it. */
  opening: number;
  left: number;
}

/** Those who began to pay in one month, and how many were left at the end of each later one. */
export interface StartingMonth {
  month: string;
  size: number;
  remaining: number[];
}

export const reportedMonths = 12;

export function netOf({ movement }: Month): number {
  return movementKinds.reduce((sum, kind) => sum + movement[kind], 0);
}

const monthOf = (day: string): string => day.slice(0, 7);

export function monthsOf(groups: readonly SpanGroup[], today: string): Month[] {
  return monthsUpTo(monthOf(today), reportedMonths).map((month) => {
    const movement = { new: 0, reactivated: 0, changed: 0, lost: 0 };
    const figures = { month, recurring: 0, subscribers: 0, movement, opening: 0, left: 0 };
    for (const { entry, first, last, since, isLast, count, cents } of groups) {
      if (month < first || month > last) continue;
      if (month === first) movement[entry] += cents;
      else figures.opening += count;
      if (month === last) {
        movement[isLast ? "lost" : "changed"] -= cents;
        if (isLast && since < month) figures.left += count;
      } else {
        figures.recurring += cents;
        figures.subscribers += count;
      }
    }
    return figures;
  });
}

const countOf = (groups: SpanGroup[]): number => groups.reduce((sum, { count }) => sum + count, 0);

/** A return starts a run of its own, in the month of that return. */
export function retentionOf(groups: readonly SpanGroup[], today: string): StartingMonth[] {
  const months = monthsUpTo(monthOf(today), reportedMonths);
  return months.slice(0, -1).flatMap((month, index) => {
    const runs = groups.filter(({ isLast, since }) => isLast && since === month);
    const remaining = months
      .slice(index + 1)
      .map((later) => countOf(runs.filter(({ last }) => last > later)));
    return runs.length > 0 ? { month, size: countOf(runs), remaining } : [];
  });
}

export interface Churn {
  /** The share of paying subscribers that is lost in a month. */
  rate: number;
  cancellations: number;
}

/** Runs that began in the same month and end in the same month. */
export interface RunCount {
  first: string;
  last: string;
  count: number;
}

/** Over the last twelve whole months: those who left during one, of those who began it. */
export function churnOf(runs: readonly RunCount[], today: string): Churn {
  let [opening, cancellations] = [0, 0];
  for (const month of monthsUpTo(addMonths(monthOf(today), -1), reportedMonths)) {
    for (const { first, last, count } of runs) {
      if (first >= month || last < month) continue;
      opening += count;
      if (last === month) cancellations += count;
    }
  }
  return { rate: opening > 0 ? cancellations / opening : 0, cancellations };
}
