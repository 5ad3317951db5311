import type { Key } from "~/domain/content/documents";
import { isTree } from "~/domain/content/trees";
import type { SectionData } from "~/domain/site/page";
import { isSame, type PageDraft, type Tree, withSections, withValue } from "./page-draft";
import { pairItems } from "./pair-items";

/** Two versions, and the one that both started from. */
export interface Versions<Value> {
  base: Value;
  mine: Value;
  theirs: Value;
}

export type Side = "mine" | "theirs";

/** One thing that both have changed, and differently. */
export interface Conflict {
  /** An item of a list goes by its kind and place, as in `sections`, `hero#2`. The list's own key means its order. */
  key: Key;
  mine: unknown;
  theirs: unknown;
}

export type Choose = (conflict: Conflict) => Side;

/** What tells the items of each list apart. */
const listKinds: Record<string, (item: Tree) => string> = {
  sections: ({ type }) => String(type),
  fields: ({ name }) => String(name),
  ads: () => "ad",
};

function each<From, To>(versions: Versions<From>, read: (version: From) => To): Versions<To> {
  return { base: read(versions.base), mine: read(versions.mine), theirs: read(versions.theirs) };
}

function areAll<Value>(
  versions: Versions<unknown>,
  isValue: (version: unknown) => version is Value,
): versions is Versions<Value> {
  return Object.values(versions).every(isValue);
}

function mergeValue(key: Key, versions: Versions<unknown>, choose: Choose): unknown {
  const { base, mine, theirs } = versions;
  if (isSame(mine, base) || isSame(mine, theirs)) return theirs;
  if (isSame(theirs, base)) return mine;
  const kindOf = key.length === 1 && listKinds[key[0] ?? ""];
  const lists = each(versions, (list) => list ?? []);
  if (kindOf && areAll(lists, Array.isArray)) return mergeList(key, lists, kindOf, choose);
  // A section without a wording of its own has no `texts`, which is not the same as being removed.
  const trees = key.at(-1) === "texts" ? each(versions, (texts) => texts ?? {}) : versions;
  if (areAll(trees, isTree)) return mergeTree(key, trees, choose);
  return versions[choose({ key, mine, theirs })];
}

function mergeTree(key: Key, trees: Versions<Tree>, choose: Choose): Tree | undefined {
  let merged: Tree = {};
  for (const name of Object.keys({ ...trees.theirs, ...trees.mine })) {
    const values = each(trees, (tree) => tree[name]);
    merged = withValue(merged, name, mergeValue([...key, name], values, choose));
  }
  return Object.keys(merged).length > 0 ? merged : undefined;
}

/** Each version's items by an id that they share with the other versions. */
function identify(
  { base, mine, theirs }: Versions<Tree[]>,
  kindOf: (item: Tree) => string,
): Versions<Map<string, Tree>> {
  const byId = (list: Tree[]): Map<string, Tree> => {
    const places = pairItems(base, list, kindOf);
    const found = new Map<string, Tree>();
    for (const [index, item] of list.entries()) {
      // A new item goes by its content, so that what both have added is added once.
      let id = `${kindOf(item)}#${places[index] ?? JSON.stringify(item)}`;
      while (found.has(id)) id += "+";
      found.set(id, item);
    }
    return found;
  };
  return each({ base, mine, theirs }, byId);
}

function mergeList(
  key: Key,
  lists: Versions<Tree[]>,
  kindOf: (item: Tree) => string,
  choose: Choose,
): unknown[] {
  const items = identify(lists, kindOf);
  const ids = each(items, (version) => [...version.keys()]);
  const isInAll = (id: string): boolean => Object.values(items).every((version) => version.has(id));
  const orders = each(ids, (version) => version.filter(isInAll));
  let leader: Side = isSame(orders.mine, orders.base) ? "theirs" : "mine";
  if (leader === "mine" && ![orders.base, orders.mine].some((one) => isSame(one, orders.theirs)))
    leader = choose({ key, mine: lists.mine, theirs: lists.theirs });

  // What only the other has goes behind the item that it follows there.
  const order = [...ids[leader]];
  const others = ids[leader === "mine" ? "theirs" : "mine"];
  for (const [index, id] of others.entries()) {
    if (!order.includes(id)) order.splice(order.indexOf(others[index - 1] ?? "") + 1, 0, id);
  }
  return order.flatMap((id) => {
    const versions = each(items, (version) => version.get(id));
    return mergeValue([...key, id], versions, choose) ?? [];
  });
}

/** Keeps the changes of both, down to single texts. `choose` settles what both have changed. */
export function mergePages(
  versions: Versions<PageDraft>,
  standard: readonly SectionData[],
  choose: Choose,
): PageDraft {
  const trees = each(versions, (page) => ({ ...page, sections: page.sections ?? standard }));
  const merged = mergeTree([], trees, choose) as PageDraft;
  return withSections(merged, merged.sections ?? standard, standard);
}
