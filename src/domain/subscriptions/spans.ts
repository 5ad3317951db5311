import { amsterdamDay } from "~/domain/time/amsterdam-time";
import { addDays } from "~/domain/time/calendar";
import type { History, Phase } from "./history";

/** The days on which a subscription paid one amount. Spans that touch make up a run. */
export interface Span {
  from: string;
  /** The first day on which it no longer counts. It can lie ahead. */
  until: string;
  /** The day on which its run began. */
  since: string;
  /** Its run ends with it. */
  isLast: boolean;
  monthlyCents: number;
  paymentKey: string;
}

/** An inferred end leaves the whole last day, on which the renewal is usually still to come. */
export function dayOf({ at, status, isInferred }: Phase): string {
  return addDays(amsterdamDay(at), status === "ended" && isInferred ? 1 : 0);
}

/** A subscription counts from its first money until its end, also while past due or cancelling. */
export function spansOf({ phases, expiry }: History): Span[] {
  const spans: Span[] = [];
  let open: Omit<Span, "until" | "isLast"> | undefined;
  for (const phase of expiry ? [...phases, expiry] : phases) {
    const { status, paymentKey, monthlyCents } = phase;
    const isPaying = status !== "ended" && paymentKey !== null && monthlyCents !== null;
    if (isPaying && open?.monthlyCents === monthlyCents) {
      open.paymentKey = paymentKey;
      continue;
    }
    const day = dayOf(phase);
    // What is replaced on the day that it began never counted.
    if (open && (open.from < day || !isPaying)) {
      spans.push({ ...open, until: day, isLast: !isPaying });
    }
    open = isPaying
      ? { from: day, since: open?.since ?? day, monthlyCents, paymentKey }
      : undefined;
  }
  return spans;
}
