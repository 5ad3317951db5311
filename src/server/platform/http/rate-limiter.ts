/** Counts a request, and returns the seconds that its sender must wait: 0 when it may go on. */
export type RateLimiter = (sender: string, cost?: number) => number;

const windowMs = 60_000;

/** An allowance per sender and minute. Each kind of request gets a limiter of its own. */
export function createRateLimiter(
  perMinute: () => number,
  maxSenders: number = 100_000,
): RateLimiter {
  const counts = new Map<string, number>();
  let windowEnd = 0;

  return (sender, cost = 1) => {
    const now = performance.now();
    // When the table is full, forgetting everyone early is better than turning away a real lead.
    if (now >= windowEnd || (counts.size >= maxSenders && !counts.has(sender))) {
      counts.clear();
      windowEnd = now + windowMs;
    }
    const count = (counts.get(sender) ?? 0) + cost;
    counts.set(sender, count);
    return count > perMinute() ? Math.ceil((windowEnd - now) / 1000) : 0;
  };
}
