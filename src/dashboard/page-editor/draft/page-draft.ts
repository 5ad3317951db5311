import type { WrittenValue } from "~/domain/content/documents";
import { isSameValue, isTree } from "~/domain/content/trees";
import type { SectionData } from "~/domain/site/page";
import type { PageEntry } from "~/domain/site/page-entry";

/** A page's document: its entry, and its present address. */
export interface PageDraft extends PageEntry {
  path?: string;
}

export type Tree = Readonly<Record<string, unknown>>;

/** Compares by content, as the server does when it saves. */
export function isSame(one: unknown, other: unknown): boolean {
  return isSameValue(one as WrittenValue, other as WrittenValue);
}

/** A copy with one key set, or without that key if the value is undefined. */
export function withValue<Given extends object>(tree: Given, name: string, value: unknown): Given {
  const { [name]: _old, ...rest } = tree as Tree;
  return (value === undefined ? rest : { ...tree, [name]: value }) as Given;
}

/** The file writes a switch as text, and the dashboard as a boolean. */
export function isOn(value: unknown): boolean {
  return value === true || value === "true";
}

export function textsOf(section: SectionData): Readonly<Record<string, string>> {
  return isTree(section.texts) ? (section.texts as Record<string, string>) : {};
}

/** Gives a section a wording of its own, or with undefined the standard one again. */
export function withText(section: SectionData, key: string, text?: string): SectionData {
  const texts = withValue(textsOf(section), key, text);
  return withValue(section, "texts", Object.keys(texts).length > 0 ? texts : undefined);
}

/** Sections that are the standard ones are not stored, so that the page keeps following those. */
export function withSections(
  page: PageDraft,
  sections: readonly SectionData[],
  standard: readonly SectionData[],
): PageDraft {
  return withValue(page, "sections", isSame(sections, standard) ? undefined : sections);
}

export function moved<Item>(list: readonly Item[], from: number, to: number): Item[] {
  return list.toSpliced(from, 1).toSpliced(to, 0, ...list.slice(from, from + 1));
}
