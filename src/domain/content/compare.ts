import type { Key, WrittenValue } from "./documents";
import { isList, isSameValue, isTree, leavesOf, namesIn, valueAt } from "./trees";

type Value = WrittenValue | undefined;
type List = readonly WrittenValue[];

/** One thing that a reader sees changed. Positions in a key are those after, or before a removal. */
export type Difference =
  | { kind: "value"; key: Key; from?: WrittenValue; to?: WrittenValue }
  | { kind: "added" | "removed"; key: Key; entry: WrittenValue }
  | { kind: "order"; key: Key; from: List; to: List };

/** How many values two entries share. Entries of different types are never one and the same. */
function likeness(one: WrittenValue, other: WrittenValue): number {
  if (isSameValue(one, other)) return Number.POSITIVE_INFINITY;
  if (valueAt(one, ["type"]) !== valueAt(other, ["type"])) return 0;
  // Nearly all entries share their language, so it tells nothing.
  return leavesOf(one).filter(
    ([key, value]) => key[0] !== "language" && valueAt(other, key) === value,
  ).length;
}

/** For each position after, the position before of the same entry. The most alike pair up first. */
function pairEntries(from: List, to: List): Map<number, number> {
  const candidates = to
    .flatMap((entry, after) =>
      from.map((other, before) => ({ after, before, score: likeness(entry, other) })),
    )
    .filter(({ score }) => score > 0)
    .sort(
      (one, other) =>
        other.score - one.score ||
        Math.abs(one.after - one.before) - Math.abs(other.after - other.before),
    );
  const [pairs, used] = [new Map<number, number>(), new Set<number>()];
  for (const { after, before } of candidates) {
    if (pairs.has(after) || used.has(before)) continue;
    pairs.set(after, before);
    used.add(before);
  }
  return pairs;
}

function compareLists(from: List, to: List, key: Key): Difference[] {
  const pairs = pairEntries(from, to);
  const kept = [...to.keys()].flatMap((after) => pairs.get(after) ?? []);
  const present = to.flatMap((entry, after): Difference[] => {
    const [before, place] = [pairs.get(after), [...key, String(after)]];
    if (before === undefined) return [{ kind: "added", key: place, entry }];
    return compareValues(from[before], entry, place);
  });
  const removed = from.flatMap((entry, before): Difference[] =>
    kept.includes(before) ? [] : [{ kind: "removed", key: [...key, String(before)], entry }],
  );
  const isReordered = kept.some((before, at) => before < (kept[at - 1] ?? 0));
  return [
    ...present,
    ...removed,
    ...(isReordered ? [{ kind: "order", key, from, to } as const] : []),
  ];
}

/** As `diffTrees`, but it follows a list's entries as they are added, moved and reworded. */
export function compareValues(from: Value, to: Value, key: Key = []): Difference[] {
  if (isSameValue(from, to)) return [];
  const [before = [], after = []] = [from, to];
  if (isList(before) && isList(after) && [...before, ...after].every(isTree)) {
    return compareLists(before, after, key);
  }
  const [left = {}, right = {}] = [from, to];
  if (!isTree(left) || !isTree(right)) return [{ kind: "value", key, from, to }];
  return namesIn(right, left).flatMap((name) =>
    compareValues(valueAt(left, [name]), valueAt(right, [name]), [...key, name]),
  );
}
