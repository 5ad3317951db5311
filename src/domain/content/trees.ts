import type { Key, WrittenTree, WrittenValue } from "./documents";

type Value = WrittenValue | undefined;

export function isList(value: unknown): value is readonly WrittenValue[] {
  return Array.isArray(value);
}

export function isTree(value: unknown): value is WrittenTree {
  return typeof value === "object" && value !== null && !isList(value);
}

function childOf(value: Value, name: string): Value {
  if (isList(value)) return /^\d+$/.test(name) ? value[Number(name)] : undefined;
  return isTree(value) && Object.hasOwn(value, name) ? value[name] : undefined;
}

/** A list's entries are named by their position. */
export function valueAt(value: Value, key: Key): Value {
  return key.reduce(childOf, value);
}

/** The group at this key, which is empty where there is none. */
export function treeAt(value: Value, key: Key): WrittenTree {
  const found = valueAt(value, key);
  return isTree(found) ? found : {};
}

/** A copy with this value, or without the key. A group that is left empty goes too. */
export function withValue(parent: Value, [name, ...rest]: Key, value: Value): Value {
  if (name === undefined) return value;
  const child = withValue(childOf(parent, name), rest, value);
  if (isList(parent) && /^\d+$/.test(name)) {
    return parent.toSpliced(Number(name), 1, ...(child === undefined ? [] : [child]));
  }
  const entries = Object.entries({ ...(isTree(parent) ? parent : {}), [name]: child });
  const kept = entries.filter(([, each]) => each !== undefined);
  return kept.length > 0 ? Object.fromEntries(kept) : undefined;
}

/** The names in any of these groups, each once. */
export function namesIn(...groups: WrittenTree[]): string[] {
  return [...new Set(groups.flatMap(Object.keys))];
}

/** The order of keys does not count, and an empty group is the same as none. */
export function isSameValue(one: Value, other: Value): boolean {
  if (one === other) return true;
  if (isList(one) && isList(other)) {
    return one.length === other.length && one.every((each, at) => isSameValue(each, other[at]));
  }
  const [left = {}, right = {}] = [one, other];
  if (!isTree(left) || !isTree(right)) return false;
  return namesIn(left, right).every((name) =>
    isSameValue(childOf(left, name), childOf(right, name)),
  );
}

export function startsWith(key: Key, start: Key): boolean {
  return start.every((name, at) => key[at] === name);
}

/** Every single value, also those in lists. */
export function leavesOf(value: Value, key: Key = []): [Key, string | number | boolean][] {
  // A draft is stored unchecked, so it may hold JSON's null.
  if (value === undefined || value === null) return [];
  if (typeof value !== "object") return [[key, value]];
  return Object.entries(value).flatMap(([name, child]) => leavesOf(child, [...key, name]));
}
