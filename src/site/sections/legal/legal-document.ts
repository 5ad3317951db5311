import type { PageMeta } from "~/site/define-section";

/** The first cell of a row names it. */
export interface LegalTable {
  columns: string[];
  rows: string[][];
}

/** A string is a paragraph. */
export type LegalBlock =
  string | { list: string[] } | { table: LegalTable } | { link: string; href: string };

export interface LegalSection {
  heading: string;
  blocks: LegalBlock[];
}

export interface LegalDocumentCopy {
  meta: PageMeta;
  eyebrow: string;
  heading: string;
  text: string;
  /** Who issued it and when. */
  facts: { label: string; value: string }[];
  contents: string;
  sections: LegalSection[];
}
