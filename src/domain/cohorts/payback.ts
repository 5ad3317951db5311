import { eachDay } from "~/domain/time/calendar";
import type { DayAmount } from "./cohort";

function byDay(amounts: readonly DayAmount[]): Map<string, number> {
  const days = new Map<string, number>();
  for (const { day, cents } of amounts) days.set(day, (days.get(day) ?? 0) + cents);
  return days;
}

/** The day since which the payments have covered the spend. A later refund can undo that. */
export function paybackDay(payments: readonly DayAmount[], spend: number): string | null {
  const days = byDay(payments);
  let paid = 0;
  let since: string | null = null;
  for (const day of [...days.keys()].sort()) {
    paid += days.get(day) ?? 0;
    since = paid >= spend ? (since ?? day) : null;
  }
  return since;
}

/** Running totals at the end of a day. */
export interface PaybackPoint {
  day: string;
  paid: number;
  spend: number;
}

/** One point a day, from the first amount up to today. Spend that was typed ahead is in the last. */
export function paybackCurve(
  payments: readonly DayAmount[],
  spend: readonly DayAmount[],
  today: string,
): PaybackPoint[] {
  const byNow = ({ day, cents }: DayAmount): DayAmount => ({
    day: day > today ? today : day,
    cents,
  });
  const [paidOn, spentOn] = [byDay(payments.map(byNow)), byDay(spend.map(byNow))];
  const [first = today] = [...paidOn.keys(), ...spentOn.keys()].sort();
  const totals = { paid: 0, spend: 0 };
  return eachDay(first, today).map((day) => {
    totals.paid += paidOn.get(day) ?? 0;
    totals.spend += spentOn.get(day) ?? 0;
    return { day, ...totals };
  });
}
