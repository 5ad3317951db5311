import type { Key, WrittenTree, WrittenValue } from "./documents";
import { isList, isTree, leavesOf, namesIn, valueAt } from "./trees";

type Value = WrittenValue | undefined;

function isEmpty(value: Value): boolean {
  return leavesOf(value).length === 0;
}

function mergeValues(under: Value, over: Value): Value {
  if (isTree(under) && isTree(over)) return mergeLayers(under, over);
  return under === undefined || !isEmpty(over) ? over : under;
}

/** The upper layer wins each single value, and a list as a whole, unless it leaves that empty. */
export function mergeLayers(under: WrittenTree, over: WrittenTree): WrittenTree {
  return Object.fromEntries(
    namesIn(under, over).map((name) => [
      name,
      mergeValues(valueAt(under, [name]), valueAt(over, [name])),
    ]),
  );
}

/** Whether the file decides this value, or the list that it is in. A group is never locked. */
export function isLocked(file: WrittenTree, key: Key): boolean {
  return key.some((_, at) => {
    const value = valueAt(file, key.slice(0, at + 1));
    return isList(value) ? !isEmpty(value) : value !== undefined && !isTree(value);
  });
}
