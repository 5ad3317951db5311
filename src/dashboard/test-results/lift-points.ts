import { maxTips } from "~/dashboard/shell/parts/plot";
import { compareVariants } from "~/domain/experiments/comparison";
import type { Lift } from "~/domain/experiments/lift";
import type { JudgedRun } from "./results";

export interface LiftPoint {
  day: string;
  /** Absent below the floor on conversions. */
  lift: Lift | undefined;
}

/** The lift as it stood each day. A running total loses nothing when a long run skips days. */
export function liftPoints({ run, days }: JudgedRun, rival: number): LiftPoint[] {
  const step = Math.ceil(days.length / maxTips);
  return days
    .filter((_, index) => (days.length - 1 - index) % step === 0)
    .map(({ day, totals }) => ({ day, lift: compareVariants(run, totals)[rival]?.lift }));
}
