import { dayMs } from "~/domain/time/calendar";

const monthMs = (365 / 12) * dayMs;

/** The length of a billing period. February and a cycle of 30 days are both one month. */
export function monthsBetween(start: number, end: number): number | null {
  if (end - start < dayMs) return null;
  const months = (end - start) / monthMs;
  return months < 0.9 ? months : Math.round(months);
}

/** A month after 31 January is the last of February, as the providers have it. */
export function endOfPeriod(start: number, months: number): number {
  if (!Number.isInteger(months)) return Math.round(start + months * monthMs);
  const end = new Date(start);
  end.setUTCMonth(end.getUTCMonth() + months);
  if (end.getUTCDate() !== new Date(start).getUTCDate()) end.setUTCDate(0);
  return end.getTime();
}
