import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { createRateLimiter } from "./rate-limiter";

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

test("a sender waits out the minute, and holds up nobody else", () => {
  const limiter = createRateLimiter(() => 2);
  expect([limiter("a"), limiter("a")]).toEqual([0, 0]);
  vi.advanceTimersByTime(15_000);
  expect([limiter("a"), limiter("b")]).toEqual([45, 0]);
  vi.advanceTimersByTime(45_000);
  expect(limiter("a")).toBe(0);
});

test("a full table is forgotten rather than grown", () => {
  const limiter = createRateLimiter(() => 1, 2);
  expect(["a", "b", "a", "c", "a"].map((sender) => limiter(sender) > 0)).toEqual([
    false,
    false,
    true,
    false,
    false,
  ]);
});
