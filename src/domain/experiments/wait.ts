import { dayMs } from "~/domain/time/calendar";
import { outcomeOf } from "./comparison";
import type { Goal } from "./experiment";
import { CONVERSION_FLOOR, conversionsDue, measureLift, type Sample, sampleOf } from "./lift";
import type { RunDay, VariantTotals } from "./run";

const RECENT_DAYS = 7;
/** A longer wait is given as infinite. */
const LONGEST_WAIT_DAYS = 182;
/** In standard errors. A lift that wanders meets the boundary before a steady one would. */
const HEAD_START = 0.2;

export interface Wait {
  days: number;
  /** Below the floor the gap is noise, so only the time to reach the floor is known. */
  until: "floor" | "verdict";
}

export function visitorsIn(totals: readonly VariantTotals[] = []): number {
  return totals.reduce((sum, { visitors }) => sum + visitors, 0);
}

/** Over the past week, since ads are turned up and down while a test runs. */
export function visitorsPerDay(days: readonly RunDay[], startedAt: number, now: number): number {
  const weekAgo = (Math.floor(now / dayMs) - RECENT_DAYS) * dayMs;
  const before = days.findLast(({ day }) => Date.parse(day) < weekAgo);
  const elapsed = Math.max(dayMs / 24, now - Math.max(weekAgo, startedAt));
  return ((visitorsIn(days.at(-1)?.totals) - visitorsIn(before?.totals)) * dayMs) / elapsed;
}

function grown(sample: Sample, factor: number): Sample {
  return {
    visitors: sample.visitors * factor,
    conversions: sample.conversions * factor,
    sum: sample.sum * factor,
    sumOfSquares: sample.sumOfSquares * factor,
  };
}

/** How long until there is a verdict if every rate stays as it is. Unknown without conversions. */
export function estimateWait(
  goal: Goal,
  totals: readonly VariantTotals[],
  perDay: number,
): Wait | undefined {
  const [control, ...rivals] = totals.map((variant) => sampleOf(variant, goal));
  if (!control || perDay <= 0) return undefined;
  const due = Math.max(...rivals.map((rival) => conversionsDue(control, rival)));
  if (due === 0) return undefined;

  const until = due < CONVERSION_FLOOR ? "floor" : "verdict";
  const isReachedAt = (factor: number): boolean => {
    if (until === "floor") return due * factor >= CONVERSION_FLOOR;
    const outcomes = rivals.map((rival) =>
      outcomeOf(
        measureLift(grown(control, factor), grown(rival, factor), rivals.length, -HEAD_START),
      ),
    );
    return outcomes.includes("better") || !outcomes.includes("too-early");
  };
  const growth = perDay / visitorsIn(totals);
  if (!isReachedAt(1 + LONGEST_WAIT_DAYS * growth))
    return { days: Number.POSITIVE_INFINITY, until };
  let [tooFew, enough] = [0, LONGEST_WAIT_DAYS];
  while (enough - tooFew > 1) {
    const days = Math.floor((tooFew + enough) / 2);
    if (isReachedAt(1 + days * growth)) enough = days;
    else tooFew = days;
  }
  return { days: enough, until };
}
