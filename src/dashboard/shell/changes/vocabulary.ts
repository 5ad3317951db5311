import type { DashboardLanguage } from "~/dashboard/shell/language";
import { entryFor } from "~/dashboard/shell/setting-names/setting-names";
import type { Key, WrittenTree, WrittenValue } from "~/domain/content/documents";
import { isList, leavesOf } from "~/domain/content/trees";
import { thumbnailAddress } from "~/domain/pictures/picture";
import { parseReference } from "~/domain/pictures/reference";
import { changesCopy } from "./copy";

/** A value as the operator knows it. */
export interface Shown {
  text: string;
  thumbnail?: string;
  color?: string;
  /** Nothing is written here: this is what applies then. */
  isStandard?: boolean;
}

/** How one kind of document names its keys and shows its values. */
export interface Vocabulary {
  /** The heading over keys that are in no group. */
  top: string;
  /** The labels on the way to a key in this tree, from the outermost. */
  labels(key: Key, tree: WrittenTree): string[];
  /** What tells a list's entry from the others. */
  entryName(list: Key, entry: WrittenValue): string;
  show(key: Key, value: WrittenValue, tree: WrittenTree): Shown;
  /** What applies while nothing is written at this key. */
  standard(key: Key, tree: WrittenTree): Shown | undefined;
}

/** For a value that reads the same in any document. */
export function showPlainly(key: Key, value: WrittenValue, language: DashboardLanguage): Shown {
  const copy = changesCopy[language];
  if (typeof value === "object") {
    return {
      text: leavesOf(value)
        .map(([, leaf]) => leaf)
        .join(isList(value) ? ", " : " · "),
    };
  }
  const text = String(value);
  if (text === "true" || text === "false") return { text: text === "true" ? copy.yes : copy.no };
  if (parseReference(text)) return { text: copy.picture, thumbnail: thumbnailAddress(text) };
  if (key.includes("colors") && /^#[\da-f]{6}$/i.test(text)) return { text, color: text };
  return { text: entryFor(copy.values, [`${key.at(-1)}:${text}`]) ?? text };
}
