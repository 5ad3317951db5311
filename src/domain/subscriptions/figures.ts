import { addMonths, monthsUpTo } from "./months";
import type { Span } from "./spans";

/** A span with its amount in euro cents without VAT, which is zero in another currency. */
export interface RevenueSpan extends Omit<Span, "monthlyCents" | "paymentKey"> {
  cents: number;
  buyer: string;
}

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

/** The day on which each buyer first stopped paying. A run that begins after it is a return. */
function firstEnds(spans: readonly RevenueSpan[]): Map<string, string> {
  const ends = new Map<string, string>();
  for (const { buyer, until, since, isLast } of spans) {
    if (isLast && since < until && until < (ends.get(buyer) ?? "9999")) ends.set(buyer, until);
  }
  return ends;
}

export function monthsOf(spans: readonly RevenueSpan[], today: string): Month[] {
  const months = monthsUpTo(monthOf(today), reportedMonths).map((month): Month => {
    const movement = { new: 0, reactivated: 0, changed: 0, lost: 0 };
    return { month, recurring: 0, subscribers: 0, movement, opening: 0, left: 0 };
  });
  const ends = firstEnds(spans);
  for (const { from, until, since, isLast, cents, buyer } of spans) {
    if (from > today) continue;
    const [first, last] = [monthOf(from), until > today ? "9999" : monthOf(until)];
    const isReturn = (ends.get(buyer) ?? "9999") <= since;
    const entry = from > since ? "changed" : isReturn ? "reactivated" : "new";
    for (const figures of months) {
      const { month, movement } = figures;
      if (month < first || month > last) continue;
      if (month === first) movement[entry] += cents;
      else figures.opening++;
      if (month === last) {
        movement[isLast ? "lost" : "changed"] -= cents;
        if (isLast && monthOf(since) < month) figures.left++;
      } else {
        figures.recurring += cents;
        figures.subscribers++;
      }
    }
  }
  return months;
}

/** A return starts a run of its own, in the month of that return. */
export function retentionOf(spans: readonly RevenueSpan[], today: string): StartingMonth[] {
  const months = monthsUpTo(addMonths(monthOf(today), -1), reportedMonths - 1);
  const rows = months.map((month, index) => {
    const later = [...months.slice(index + 1), monthOf(today)];
    return { month, later, size: 0, remaining: later.map(() => 0) };
  });
  const byMonth = new Map(rows.map((row) => [row.month, row]));
  for (const { since, until, isLast } of spans) {
    const row = isLast && byMonth.get(monthOf(since));
    if (!row) continue;
    row.size++;
    const last = until > today ? "9999" : monthOf(until);
    row.later.forEach((month, index) => {
      if (month < last) row.remaining[index] = (row.remaining[index] ?? 0) + 1;
    });
  }
  return rows.filter(({ size }) => size > 0).map(({ later: _, ...row }) => row);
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
