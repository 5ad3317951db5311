import type { Goal } from "./experiment";
import type { VariantTotals } from "./run";

/** The chance that a run ever calls any variant better or worse when it is neither. */
const ERROR_RATE = 0.05;
/** The size of lift that the sequence finds soonest. Any value is valid. */
const TYPICAL_LIFT = 0.25;
/** The sequence is asymptotic, so it waits until the smaller variant is due this many conversions. */
export const CONVERSION_FLOOR = 25;

/** One variant's visitors, measured by one goal. */
export interface Sample {
  visitors: number;
  conversions: number;
  sum: number;
  sumOfSquares: number;
}

/** Against the control: 0.2 is a fifth more. It is infinite while the control has nothing. */
export interface Lift {
  estimate: number;
  low: number;
  high: number;
}

const steps = { lead: "leads", trial: "trials", sale: "sales", revenue: "sales" } as const;

export function sampleOf(totals: VariantTotals, goal: Goal): Sample {
  const { visitors, revenue, revenueSquared } = totals;
  const conversions = totals[steps[goal]];
  return goal === "revenue"
    ? { visitors, conversions, sum: Math.max(0, revenue), sumOfSquares: revenueSquared }
    : { visitors, conversions, sum: conversions, sumOfSquares: conversions };
}

/** Counted at the rate of both together, so that a variant which converts nobody still loses. */
export function conversionsDue(control: Sample, variant: Sample): number {
  const rate = (control.conversions + variant.conversions) / (control.visitors + variant.visitors);
  return rate * Math.min(control.visitors, variant.visitors) || 0;
}

/** The variance of a visitor's value over its mean: 1 − p for a rate. */
function dispersion({ visitors, sum, sumOfSquares }: Omit<Sample, "conversions">): number {
  return sum > 0 ? sumOfSquares / sum - sum / visitors : 0;
}

/**
 * How many coin tosses the pair's conversions are worth. Pooling covers a small variant that has
 * yet to see a large sale, and taking them apart covers variants that sell different plans.
 */
function effectiveCount(control: Sample, variant: Sample): number {
  const sum = control.sum + variant.sum;
  const visitors = control.visitors + variant.visitors;
  const sumOfSquares = control.sumOfSquares + variant.sumOfSquares;
  const pooled = dispersion({ visitors, sum, sumOfSquares });
  const apart = (variant.sum * dispersion(control) + control.sum * dispersion(variant)) / sum;
  // Where everybody converts there is no variance, yet the next visitor may differ.
  return sum / Math.max(pooled, apart, sum / visitors ** 2);
}

/**
 * The half-width in standard errors of the asymptotic confidence sequence of Waudby-Smith and
 * others (arXiv 2103.06476), with `time` for their tρ².
 */
function boundary(time: number, alpha: number): number {
  return Math.sqrt(((2 * (time + 1)) / time) * Math.log(Math.sqrt(time + 1) / alpha));
}

/**
 * The lift with an interval that holds at every reading at once, or nothing below the floor.
 * `rivals` is the number of variants besides the control, which share the error rate. `margin`
 * widens the interval by so many standard errors.
 */
export function measureLift(
  control: Sample,
  variant: Sample,
  rivals: number,
  margin = 0,
): Lift | undefined {
  const sum = control.sum + variant.sum;
  if (conversionsDue(control, variant) < CONVERSION_FLOOR || sum === 0) return undefined;

  const count = effectiveCount(control, variant);
  const exposed = variant.visitors / (control.visitors + variant.visitors);
  const time = TYPICAL_LIFT ** 2 * count * exposed * (1 - exposed);
  const z = boundary(time, ERROR_RATE / rivals) + margin;

  // Wilson's interval for the variant's part of the sum stays sound when that part is 0 or 1.
  const part = variant.sum / sum;
  const pull = z ** 2 / count;
  const centre = (part + pull / 2) / (1 + pull);
  const reach = Math.sqrt(pull * part * (1 - part) + pull ** 2 / 4) / (1 + pull);
  const liftAt = (at: number): number => (at / (1 - at)) * ((1 - exposed) / exposed) - 1;
  return {
    estimate: liftAt(part),
    low: part === 0 ? -1 : liftAt(centre - reach),
    high: part === 1 ? Number.POSITIVE_INFINITY : liftAt(centre + reach),
  };
}
