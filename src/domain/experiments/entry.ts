import type { WrittenTree } from "~/domain/content/documents";
import { isList, treeAt } from "~/domain/content/trees";
import type { PageEntry } from "~/domain/site/page-entry";
import type { Goal, Status } from "./experiment";

/** What a variant may change. A page's address and its original are the same in all of them. */
export type VariantKey = Exclude<keyof PageEntry, "from" | "formerly">;

/** What differs from the page's own entry. */
export interface VariantEntry extends Pick<PageEntry, VariantKey> {
  weight?: number;
  /** The keys of the page's entry that it leaves out. */
  without?: readonly VariantKey[];
}

/** An entry under `experiments`. */
export interface ExperimentEntry {
  /** Its page's address, or a former one. */
  page: string;
  goal: Goal;
  status: Status;
  /** The names of the variants. An object would sort `2` after `1`, and a draft drops an empty one. */
  order?: readonly string[];
  variants: Readonly<Record<string, VariantEntry>>;
}

export const experimentLimits = {
  name: 40,
  fewestVariants: 2,
  mostVariants: 6,
  leastWeight: 0.01,
  mostWeight: 1000,
} as const;

/** Also for a variant. Names go into cookies, addresses and the keys of objects as they are. */
export function isExperimentName(name: string): boolean {
  const isReserved = name === "prototype" || name in Object.prototype;
  return name.length <= experimentLimits.name && /^[a-z\d][\w-]*$/i.test(name) && !isReserved;
}

/** The control comes first. */
export function variantNames(entry: { order?: readonly string[]; variants?: object }): string[] {
  const { order, variants = {} } = entry;
  const written = Object.keys(variants);
  return order ? [...new Set([...order, ...written.sort()])] : written;
}

/** The same for a test as it is written, mistakes and all. */
export function writtenVariantNames(test: WrittenTree): string[] {
  const order = isList(test.order) ? test.order.map(String) : undefined;
  return variantNames({ order, variants: treeAt(test, ["variants"]) });
}
