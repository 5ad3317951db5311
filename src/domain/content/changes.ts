import type { Change, Key, WrittenTree, WrittenValue } from "./documents";
import { isSameValue, isTree, namesIn, valueAt, withValue } from "./trees";

type Value = WrittenValue | undefined;

/** One change for each single value or list that differs. */
export function diffTrees(from: Value, to: Value, key: Key = []): Change[] {
  const [before = {}, after = {}] = [from, to];
  if (!isTree(before) || !isTree(after)) return isSameValue(from, to) ? [] : [{ key, from, to }];
  return namesIn(before, after).flatMap((name) =>
    diffTrees(valueAt(before, [name]), valueAt(after, [name]), [...key, name]),
  );
}

/** Makes every change, whatever the tree holds now. A tree that is left empty is absent. */
export function applyChanges(
  tree: WrittenTree | undefined,
  changes: readonly Change[],
): WrittenTree | undefined {
  const changed = changes.reduce<Value>((value, { key, to }) => withValue(value, key, to), tree);
  return isTree(changed) && !isSameValue(changed, undefined) ? changed : undefined;
}

/** Makes each change whose `from` still holds. One that was already made is no conflict. */
export function mergeChanges(
  tree: WrittenTree | undefined,
  changes: readonly Change[],
): { tree: WrittenTree | undefined; conflicts: Change[] } {
  const conflicts: Change[] = [];
  let merged = tree;
  for (const change of changes) {
    const held = valueAt(merged, change.key);
    if (isSameValue(held, change.to)) continue;
    if (isSameValue(held, change.from)) merged = applyChanges(merged, [change]);
    else conflicts.push(change);
  }
  return { tree: merged, conflicts };
}
