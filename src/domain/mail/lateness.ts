import { amsterdamMonth } from "~/domain/time/amsterdam-time";
import { dayMs } from "~/domain/time/calendar";
import { isRequested, type MailOrigin } from "./mail";

export interface MailTimes extends Pick<MailOrigin, "series"> {
  /** When it was meant to go. */
  plannedAt: number;
  /** The same, unless the night or the cap has put it off. */
  dueAt: number;
}

const requestedLifeMs = 7 * dayMs;
const stepOverdueMs = 2 * dayMs;
/** A large mailing at a slow pace takes days, and its last reader must not be dropped for that. */
const mailingOverdueMs = 4 * dayMs;
/** Longer than the cap can put one mail off. */
const marketingLifeMs = 10 * dayMs;

/** True for a mail that could not go for so long that it would now only puzzle its reader. */
export function isTooLate({ series, plannedAt, dueAt }: MailTimes, now: number): boolean {
  if (series === "waitlist") return false;
  if (series === "entry" && amsterdamMonth(plannedAt) < amsterdamMonth(now)) return true;
  if (isRequested(series)) return now - plannedAt > requestedLifeMs;
  const overdueMs = series === "mailing" ? mailingOverdueMs : stepOverdueMs;
  return now - Math.max(dueAt, plannedAt) > overdueMs || now - plannedAt > marketingLifeMs;
}
