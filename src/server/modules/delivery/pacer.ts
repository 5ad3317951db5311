export interface Pacer {
  /** How many calls may start now. */
  allowance(ratePerSecond: number): number;
  spend(calls: number): void;
  msUntilNext(ratePerSecond: number): number;
}

/** A token bucket. It saves up only enough to make good a late timer, so there are no bursts. */
export function createPacer(): Pacer {
  let tokens = 1;
  let filledAt = performance.now();

  function fill(ratePerSecond: number): number {
    const now = performance.now();
    tokens = Math.min(tokens + ((now - filledAt) / 1000) * ratePerSecond, 1 + ratePerSecond / 25);
    filledAt = now;
    return tokens;
  }

  return {
    allowance: (ratePerSecond) => Math.floor(fill(ratePerSecond)),
    spend: (calls) => {
      tokens -= calls;
    },
    msUntilNext: (ratePerSecond) =>
      Math.max(0, Math.ceil(((1 - fill(ratePerSecond)) / ratePerSecond) * 1000)),
  };
}
