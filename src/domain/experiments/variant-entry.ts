import type { WrittenTree } from "~/domain/content/documents";
import { isSameValue, namesIn } from "~/domain/content/trees";

const sameInAll = ["path", "from", "formerly"];

/** The page's entry as a variant has it, both as written or both as read. A list goes as a whole. */
export function layOver<Entry extends object>(
  page: Entry,
  variant: Entry & { weight?: unknown; without?: unknown },
): Entry {
  const { weight: _, without, ...own } = variant;
  const dropped: unknown[] = Array.isArray(without) ? without : [];
  return Object.fromEntries([
    ...Object.entries(page).filter(([key]) => !dropped.includes(key)),
    ...Object.entries(own).filter(([, value]) => value !== undefined),
  ]) as Entry;
}

/** The variant that makes the edited entry of the page's, apart from its weight. */
export function variantOf(page: WrittenTree, edited: WrittenTree): WrittenTree {
  const changed = namesIn(edited, page).filter(
    (key) => !sameInAll.includes(key) && !isSameValue(page[key], edited[key]),
  );
  const without = changed.filter((key) => edited[key] === undefined);
  const own = changed.filter((key) => !without.includes(key)).map((key) => [key, edited[key]]);
  return { ...Object.fromEntries(own), ...(without.length > 0 && { without }) };
}
