import type { Interval } from "./plans";

/** The length of a paid period. Undefined for a plan that is paid once. */
export function monthsIn(interval: Interval): number | undefined {
  const week = (7 * 12) / 365;
  return { week, month: 1, quarter: 3, "half-year": 6, year: 12, once: undefined }[interval];
}

export interface MonthlyComparison {
  perMonth?: number;
  /** What one period costs less than as many months of the monthly plan, if it does. */
  saving?: { cents: number; percent: number };
}

/** Both figures are rounded against the plan, so that it never looks cheaper than it is. */
export function compareWithMonthly(
  price: number,
  interval: Interval,
  monthlyPrice: number | undefined,
): MonthlyComparison {
  const months = monthsIn(interval);
  if (months === undefined || months === 1) return {};
  const perMonth = Math.ceil(price / months);
  if (months < 1 || monthlyPrice === undefined) return { perMonth };
  const cents = monthlyPrice * months - price;
  const percent = Math.floor((cents * 100) / (monthlyPrice * months));
  return percent >= 1 ? { perMonth, saving: { cents, percent } } : { perMonth };
}
