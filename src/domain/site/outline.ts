// What the editor needs to know of a page. It gets this as JSON, and so imports no section.
import type { SectionData } from "./page";

export interface Label {
  nl: string;
  en: string;
}

/** One text that a section shows. */
export interface OutlineText {
  /** Its key under the section's `texts`, such as `capture.offer`. */
  key: string;
  /** What it says while the section has no wording of its own. Nothing is filled in. */
  standard: string;
  /** The placeholders that it may use besides those that every text may. */
  placeholders: string[];
  /** False for a text that this rendering does not show, such as an error message. */
  isVisible: boolean;
  /** The page's `headline` takes its place. */
  isHeadline?: true;
  /** A line break starts a new paragraph or point. */
  isMultiline?: true;
}

export interface OutlineSection {
  data: SectionData;
  /** As a visitor gets it. Absent while the section folds away. */
  html?: string;
  /** Why it has no `html`: it folds away, or a visitor sees it only later. */
  note?: Label;
  /** In reading order. */
  texts: OutlineText[];
}

/** A page's real rendering, in parts. */
export interface PageOutline {
  stylesheet: string;
  sections: OutlineSection[];
  footerHtml: string;
  /** What the page says while its entry does not set these. */
  standard: { headline?: string; title: string; description: string };
  /** What every text may use, as it reads now. Null while it is withheld. */
  placeholders: { name: string; value: string | null }[];
  /** The page's form as it is now, if it has one. A page with steps of its own cannot lead on. */
  form?: { source: string; next?: string; canLeadOn: boolean };
}

export type OptionField = { label: Label } & (
  | { type: "toggle" | "text" | "picture" | "link" | "plans" }
  | { type: "number"; min: number; max: number }
  | { type: "choice"; choices: { value: string; label: Label }[] }
);

/** A choice with the value "" stands for leaving the option out. */
export type SectionOption = OptionField & {
  name: string;
  /** What applies while the section leaves it out. */
  standard?: string | number | boolean;
};

export type SectionGroup = "opening" | "content" | "proof" | "offer" | "form";

/** A type of section, as the editor offers it for one page. */
export interface SectionKind {
  type: string;
  label: Label;
  group: SectionGroup;
  options: SectionOption[];
  /** What a new one starts with. Absent where this page cannot get another. */
  initial?: SectionData;
  /** A page may have several. */
  isRepeatable?: true;
  /** The page cannot do without it, as with its form. */
  isRequired?: true;
}
