import { afterEach, expect, it, vi } from "vitest";
import { createDuplicateGuard } from "./duplicate-guard";

afterEach(() => vi.useRealTimers());

it("skips the same answer for 2000 ms, and never a different one", () => {
  vi.useFakeTimers();
  const maySend = createDuplicateGuard();
  expect([
    maySend("a", "1"),
    maySend("b", "1"),
    maySend("a", "2"),
    maySend("a", "1"),
  ]).not.toContain(false);
  vi.advanceTimersByTime(1999);
  expect(maySend("a", "1")).toBe(false);
  vi.advanceTimersByTime(1);
  expect(maySend("a", "1")).toBe(true);
});
