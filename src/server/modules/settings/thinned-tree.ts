import type { Key, WrittenTree, WrittenValue } from "~/domain/content/documents";
import { isList, isTree, valueAt } from "~/domain/content/trees";

const idOf = (key: Key): string => JSON.stringify(key);

/** A tree from which values are dropped one by one, while lists keep their first numbering. */
export class ThinnedTree {
  private readonly dropped = new Set<string>();
  /** The groups and lists around what was dropped. Nothing else has to be copied. */
  private readonly touched = new Set<string>();

  constructor(private readonly whole: WrittenTree) {}

  drop(key: Key): void {
    this.dropped.add(idOf(key));
    for (const at of key.keys()) this.touched.add(idOf(key.slice(0, at)));
  }

  /** Whether this value, or one within it, was dropped. */
  lacks(key: Key): boolean {
    return this.dropped.has(idOf(key)) || this.touched.has(idOf(key));
  }

  rest(): WrittenTree {
    const rest = this.restOf(this.whole, []);
    return isTree(rest) ? rest : {};
  }

  /** The key in the whole tree of what has this key in the rest. */
  keyInWhole(key: Key): Key {
    const parent: string[] = [];
    for (const name of key) {
      const list = valueAt(this.whole, parent);
      const positions = isList(list) ? Object.keys(list) : [];
      const kept = positions.filter((at) => !this.dropped.has(idOf([...parent, at])));
      parent.push(kept[Number(name)] ?? name);
    }
    return parent;
  }

  private restOf(value: WrittenValue, key: Key): WrittenValue {
    if (typeof value !== "object" || !this.touched.has(idOf(key))) return value;
    const entries = Object.entries(value).flatMap(([name, child]) =>
      child === undefined || this.dropped.has(idOf([...key, name]))
        ? []
        : [[name, this.restOf(child, [...key, name])] as const],
    );
    return isList(value) ? entries.map(([, child]) => child) : Object.fromEntries(entries);
  }
}
