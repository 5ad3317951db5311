import { expect, test } from "vitest";
import { isSplitUneven } from "./sample-ratio";

test.each([
  // On either side of p = 0.001.
  [[0.5, 0.5], [552, 448], false],
  [[0.5, 0.5], [553, 447], true],
  [[0.25, 0.25, 0.25, 0.25], [295, 205, 250, 250], false],
  [[0.25, 0.25, 0.25, 0.25], [296, 204, 250, 250], true],
  [[0.9, 0.1], [900, 100], false],
  [[0.5, 0.5], [40, 0], true],
  // Too few to tell.
  [[0.99, 0.01], [0, 1], false],
  [[0.5, 0.5], [0, 0], false],
])("shares of %j and visitors of %j are uneven: %s", (shares, visitors, isUneven) => {
  expect(isSplitUneven(shares, visitors)).toBe(isUneven);
});
