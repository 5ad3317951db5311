/** Counts a request, and returns the seconds that its sender must wait: 0 when it may go on. */
export type RateLimiter = (sender: string, cost?: number) => number;

/** What each sender has used in a window of time, which ends for all of them at once. */
export interface Usage {
  /** The seconds until this cost fits within the allowance: 0 when it does now. */
  waitFor(sender: string, cost: number, allowance: number): number;
  add(sender: string, cost: number): void;
}

export function trackUsage(windowMs: number, maxSenders: number = 100_000): Usage {
  const counts = new Map<string, number>();
  let windowEnd = 0;

  return {
    waitFor(sender, cost, allowance): number {
      const now = performance.now();
      // When the table is full, forgetting everyone early is better than turning away a real lead.
      if (now >= windowEnd || (counts.size >= maxSenders && !counts.has(sender))) {
        counts.clear();
        windowEnd = now + windowMs;
      }
      const fits = (counts.get(sender) ?? 0) + cost <= allowance;
      return fits ? 0 : Math.ceil((windowEnd - now) / 1000);
    },
    add(sender, cost): void {
      counts.set(sender, (counts.get(sender) ?? 0) + cost);
    },
  };
}

/** An allowance per sender and minute. Each kind of request gets a limiter of its own. */
export function createRateLimiter(perMinute: () => number, maxSenders?: number): RateLimiter {
  const usage = trackUsage(60_000, maxSenders);
  return (sender, cost = 1) => {
    const waitSeconds = usage.waitFor(sender, cost, perMinute());
    usage.add(sender, cost);
    return waitSeconds;
  };
}
