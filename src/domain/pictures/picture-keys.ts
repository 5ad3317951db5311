import type { Key, WrittenTree, WrittenValue } from "~/domain/content/documents";

/** Keys that hold a picture are known by their names, so that no list has to be kept in step. */
function holdsPicture(key: Key): boolean {
  // The operator names a test and its variants, so those names say nothing.
  if (key.slice(key[0] === "experiments" ? 4 : 0).includes("texts")) return false;
  return (key.length === 2 && key[0] === "images") || /^picture$|Picture$/.test(key.at(-1) ?? "");
}

type Replace = (value: string, key: Key) => string | undefined;

function visit(value: WrittenValue, key: Key, replace: Replace): WrittenValue | undefined {
  if (typeof value !== "object") return holdsPicture(key) ? replace(String(value), key) : value;
  if (Array.isArray(value)) {
    return value.map((item, index) => visit(item, [...key, String(index)], replace) ?? item);
  }
  const entries = Object.entries(value ?? {}).flatMap(([name, inner]) => {
    const replaced = inner === undefined ? undefined : visit(inner, [...key, name], replace);
    return replaced === undefined ? [] : [[name, replaced]];
  });
  return Object.fromEntries(entries);
}

/** A copy with another value for each picture. One that gets none is left out. */
export function replacePictures(tree: WrittenTree, replace: Replace): WrittenTree {
  return visit(tree, [], replace) as WrittenTree;
}

export function picturesIn(tree: WrittenTree): { key: Key; value: string }[] {
  const found: { key: Key; value: string }[] = [];
  replacePictures(tree, (value, key) => void found.push({ key, value }));
  return found;
}
