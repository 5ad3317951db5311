import { amsterdamMonth } from "~/domain/time/amsterdam-time";
import { dayMs } from "~/domain/time/calendar";
import type { ReplySeries, RequestedSeries } from "./mail";

/** How the marketing box of a signup stands now. */
export type Tick = "none" | "unconfirmed" | "confirmed" | "withdrawn";

export interface Signup {
  at: number;
  /** What the form promised. One for an entry that another address of the mailbox has promises none. */
  promised: ReplySeries | undefined;
  /** They ticked the box, and have no confirmed opt-in yet. */
  needsConfirming: boolean;
}

/** A welcome or entry that the same mailbox got before. `at` is the time of its signup. */
export interface EarlierMail {
  series: RequestedSeries;
  at: number;
  tick: Tick;
}

const askAgainAfterMs = 7 * dayMs;
const mostUnansweredInAYear = 3;

function hasHad(series: ReplySeries, at: number, earlier: readonly EarlierMail[]): boolean {
  return earlier.some(
    (mail) =>
      mail.series === series &&
      (series === "welcome" || amsterdamMonth(mail.at) === amsterdamMonth(at)),
  );
}

function mayAskToConfirm(at: number, earlier: readonly EarlierMail[]): boolean {
  const stands = ({ tick }: EarlierMail): boolean => tick === "unconfirmed" || tick === "confirmed";
  if (earlier.some((mail) => stands(mail) && at - mail.at < askAgainAfterMs)) return false;
  const unanswered = earlier.filter(
    (mail) =>
      (mail.tick === "unconfirmed" || mail.tick === "withdrawn") && at - mail.at < 365 * dayMs,
  );
  return unanswered.length < mostUnansweredInAYear;
}

/**
 * The one mail that a signup gets, if any. Anyone can type any address, so a mailbox gets one welcome,
 * one entry a round, and beyond those only a few chances to confirm a new tick.
 */
export function requestedMailFor(
  { at, promised, needsConfirming }: Signup,
  earlier: readonly EarlierMail[],
): ReplySeries | undefined {
  if (promised && !hasHad(promised, at, earlier)) return promised;
  return needsConfirming && mayAskToConfirm(at, earlier) ? (promised ?? "welcome") : undefined;
}
