import { type AdTags, nameTheSame } from "~/domain/ads/identity";
import { type Dimension, dimensions } from "./filter";

// Distinct visitors cannot be added up: one who opens two pages is on two rows. So each row
// records, in one bit per combination of dimensions, whether it was that visitor's first with those
// values that day. Adding up the rows with one bit set counts each visitor once, under any filter.

export type DimensionValues = Record<Dimension, string>;

/**
 * Five dimensions fill the 32 bits that JavaScript shifts, and the bits of a sixth would wrap round
 * onto those of the others. So a sixth does not compile, and does not start: give it its own counts.
 */
export function combinationsOf(keys: { length: 1 | 2 | 3 | 4 | 5 }): number[] {
  if (keys.length > 5) throw new Error("The mask of first visits holds five dimensions at most.");
  return Array.from({ length: 2 ** keys.length }, (_, index) => index);
}

const combinations = combinationsOf(dimensions);

export const fullMask = 2 ** combinations.length - 1;

/** The number of the bit that a filter or grouping on these dimensions reads. */
export function combinationOf(used: readonly Dimension[]): number {
  return dimensions.reduce(
    (bits, key, index) => (used.includes(key) ? bits | (1 << index) : bits),
    0,
  );
}

/** For each combination, the bits of all combinations that lie within it. */
const within = combinations.map((outer) =>
  combinations.reduce((bits, inner) => ((inner & outer) === inner ? bits | (1 << inner) : bits), 0),
);

type Place = DimensionValues & AdTags;

function isShared(key: Dimension, one: Place, other: Place): boolean {
  return key === "campaign" || key === "ad"
    ? nameTheSame(key, one, other)
    : one[key] === other[key];
}

/** The bits of the combinations in which no earlier row has these values. Stored as `firsts`. */
export function firstSeenMask(values: Place, earlier: readonly Place[]): number {
  let repeated = 0;
  for (const other of earlier) {
    repeated |=
      within[combinationOf(dimensions.filter((key) => isShared(key, values, other)))] ?? 0;
  }
  return ~repeated >>> 0;
}
