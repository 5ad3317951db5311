import type { Goal } from "./experiment";

/** The stretch of an experiment in which its variants stayed the same. */
export interface Run {
  id: number;
  experiment: string;
  /** Counts from 1 within its experiment. */
  number: number;
  fingerprint: string;
  path: string;
  goal: Goal;
  /** The first is the control. An own headline is kept, because the page moves on after a test. */
  variants: readonly { name: string; share: number; headline?: string }[];
  startedAt: number;
  /** Absent while it can still take visitors. */
  endedAt?: number;
}

/** What one variant's visitors have done. A visitor counts once at each step. */
export interface VariantTotals {
  visitors: number;
  leads: number;
  checkouts: number;
  trials: number;
  sales: number;
  /** The sum of each visitor's net revenue, in euro cents, and the sum of its squares. */
  revenue: number;
  revenueSquared: number;
}

/** A run's totals as they stood at the end of a day, in the order of its variants. */
export interface RunDay {
  day: string;
  totals: readonly VariantTotals[];
}

export const noTotals: Readonly<VariantTotals> = {
  visitors: 0,
  leads: 0,
  checkouts: 0,
  trials: 0,
  sales: 0,
  revenue: 0,
  revenueSquared: 0,
};

/** A `sign` of -1 takes the change off instead. */
export function addTotals(
  totals: VariantTotals,
  change: Partial<VariantTotals>,
  sign: 1 | -1 = 1,
): VariantTotals {
  const sum = { ...totals };
  for (const key of Object.keys(noTotals) as (keyof VariantTotals)[]) {
    sum[key] += sign * (change[key] ?? 0);
  }
  return sum;
}
