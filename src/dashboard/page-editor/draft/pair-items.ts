import { isTree } from "~/domain/content/trees";
import { isSame } from "./page-draft";

/** How many values two trees have in common. */
function likeness(one: unknown, other: unknown): number {
  if (!isTree(one) || !isTree(other)) return Number(isSame(one, other));
  return Object.keys(one).reduce((sum, name) => sum + likeness(one[name], other[name]), 0);
}

/**
 * For each item of a changed list, its place in the list before, or undefined for a new one. Stored
 * items have no ids, so of the same kind the most alike are paired, and of those the nearest.
 */
export function pairItems<Item>(
  before: readonly Item[],
  after: readonly Item[],
  kindOf: (item: Item) => string,
): (number | undefined)[] {
  const candidates = after.flatMap((item, to) =>
    before.flatMap((old, from) => {
      if (kindOf(old) !== kindOf(item)) return [];
      const score = isSame(old, item) ? Number.MAX_SAFE_INTEGER : likeness(old, item);
      return { from, to, score, distance: Math.abs(from - to) };
    }),
  );
  candidates.sort((one, other) => other.score - one.score || one.distance - other.distance);
  const places: (number | undefined)[] = after.map(() => undefined);
  for (const { from, to } of candidates) {
    if (places[to] === undefined && !places.includes(from)) places[to] = from;
  }
  return places;
}
