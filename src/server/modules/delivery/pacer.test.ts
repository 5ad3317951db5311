import { expect, onTestFinished, test, vi } from "vitest";
import { createPacer } from "./pacer";

test.each([0.5, 20, 1000])("%d a second holds, and idle time earns no burst", (rate) => {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const pacer = createPacer();
  vi.advanceTimersByTime(3_600_000);
  let calls = 0;
  for (const end = Date.now() + 10_000; Date.now() < end; ) {
    const allowed = pacer.allowance(rate);
    pacer.spend(allowed);
    calls += allowed;
    vi.advanceTimersByTime(pacer.msUntilNext(rate) + 3);
  }
  expect(calls).toBeGreaterThanOrEqual(rate * 10 - 1);
  expect(calls).toBeLessThanOrEqual(rate * 10.05 + 1);
});
