import { hash } from "node:crypto";
import { usualEventsPerMinute } from "~/domain/settings/delivery";
import { trackUsage } from "~/server/platform/http/rate-limiter";
import type { ReadEvent } from "./read-event";

/** Takes a batch and returns 0, or else takes nothing and returns the seconds to wait. */
export type EventAllowance = (
  events: ReadEvent[],
  from: { network: string; sessionId: string },
) => number;

const minute = 60_000;
const hour = 60 * minute;

/**
 * Each answer is a webhook call, which the operator may pay for. A whole quiz or survey is about ten
 * answers, and under 40 kB with every free text filled to the brim.
 */
const bounds = [
  { per: "visitor", windowMs: hour, of: "answers", most: 200 },
  { per: "visitor", windowMs: hour, of: "bytes", most: 200_000 },
  { per: "network", windowMs: minute, of: "answers", most: 2500 },
  { per: "network", windowMs: minute, of: "bytes", most: 1_000_000 },
  { per: "network", windowMs: hour, of: "answers", most: 15_000 },
  { per: "network", windowMs: hour, of: "bytes", most: 10_000_000 },
] as const;

const maxSenders = 50_000;

/** The bounds grow along with a `limits.eventsPerMinute` that the operator raised. */
export function createEventAllowance(eventsPerMinute: () => number): EventAllowance {
  const tracked = bounds.map((bound) => ({
    ...bound,
    usage: trackUsage(bound.windowMs, maxSenders),
  }));

  return (events, { network, sessionId }) => {
    // An id that was cut from a cookie would keep that whole header in memory for an hour.
    const senders = { network, visitor: hash("sha1", sessionId.toLowerCase(), "base64") };
    const costs = {
      answers: events.filter(({ outgoing }) => outgoing).length,
      bytes: events.reduce((sum, { detail }) => sum + storedBytes(detail), 0),
    };
    const scale = Math.max(1, eventsPerMinute() / usualEventsPerMinute);
    const touched = tracked.filter(({ of }) => costs[of] > 0);
    const waits = touched.map(({ usage, per, of, most }) =>
      usage.waitFor(senders[per], costs[of], most * scale),
    );
    const waitSeconds = Math.max(0, ...waits);
    // A refused batch costs nothing, so one flooding visitor leaves their neighbours' share alone.
    if (waitSeconds === 0)
      for (const { usage, per, of } of touched) usage.add(senders[per], costs[of]);
    return waitSeconds;
  };
}

/** An event without data, such as a page view, is bounded by its number alone. */
function storedBytes(detail: string): number {
  return detail === "{}" ? 0 : Buffer.byteLength(detail);
}
