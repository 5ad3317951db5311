import { CONVERSION_FLOOR, conversionsDue, measureLift, type Sample } from "./lift";

/** Four tests in five come out no more than this many standard errors below the truth. */
const POWER_MARGIN = 0.84;
const LARGEST_PERCENT = 200;

export interface Traffic {
  /** In four weeks, over all variants. */
  visitors: number;
  /** The share of them that reaches the goal, which for revenue is a sale. */
  rate: number;
  /** The first is the control's. */
  shares: readonly number[];
  /** For revenue: what buyers pay. The more that varies, the longer a test takes. */
  amounts?: readonly number[];
}

function meanOf(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

/**
 * The smallest rise, to a whole percent, that four tests in five find with this traffic in the
 * variant with the smallest share. Nothing, if even a tripling would be missed.
 */
export function detectableLift({ visitors, rate, shares, amounts }: Traffic): number | undefined {
  const [controlShare = 0, ...rivals] = shares;
  const values = amounts?.length ? amounts : [1];
  const mean = meanOf(values);
  const meanSquare = meanOf(values.map((value) => value ** 2));
  const expected = (share: number, lift: number): Sample => {
    const conversions = visitors * share * rate * (1 + lift);
    const sums = { sum: conversions * mean, sumOfSquares: conversions * meanSquare };
    return { visitors: visitors * share, conversions, ...sums };
  };

  const control = expected(controlShare, 0);
  for (let percent = 1; percent <= LARGEST_PERCENT && rate * (100 + percent) <= 100; percent++) {
    const variant = expected(Math.min(...rivals), percent / 100);
    // A test that is only just due to reach the floor misses it half of the time.
    if (conversionsDue(control, variant) < CONVERSION_FLOOR + Math.sqrt(CONVERSION_FLOOR)) continue;
    const lift = measureLift(control, variant, rivals.length, POWER_MARGIN);
    if (lift && lift.low > 0) return percent / 100;
  }
  return undefined;
}
