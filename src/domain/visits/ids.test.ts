import { expect, onTestFinished, test, vi } from "vitest";
import { timeOrderedId } from "./ids";

test("ids are version 7 UUIDs that sort by time", () => {
  onTestFinished(() => void vi.useRealTimers());
  const ids = [0, 15, 16, 65_536, 1_800_000_000_000, 1_800_000_000_001].map((time) => {
    vi.setSystemTime(time);
    return timeOrderedId();
  });
  for (const id of ids) {
    expect(id).toMatch(/^[\da-f]{8}-[\da-f]{4}-7[\da-f]{3}-[89ab][\da-f]{3}-[\da-f]{12}$/);
  }
  expect([...ids].sort()).toEqual(ids);
  expect(timeOrderedId()).not.toBe(ids.at(-1));
});
