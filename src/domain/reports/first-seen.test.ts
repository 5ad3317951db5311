import { expect, test } from "vitest";
import { dimensions } from "./filter";
import { combinationsOf, firstSeenMask, fullMask } from "./first-seen";

test("every combination of dimensions has a bit of its own", () => {
  const bits = combinationsOf(dimensions).map((combination) => 1 << combination);
  expect(new Set(bits).size).toBe(2 ** dimensions.length);
  expect(firstSeenMask({} as never, [])).toBe(fullMask);
});

test("a sixth dimension is refused", () => {
  const six = [...dimensions, "variant"] as const;
  // @ts-expect-error The compiler refuses it too.
  expect(() => combinationsOf(six)).toThrow("five dimensions at most");
});
