// What the editor needs to know of a page. It gets this as JSON, and so imports no section.
import type { SectionData } from "./page";

interface Label {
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
}

export interface OutlineSection {
  data: SectionData;
  /** As a visitor gets it. Absent while the section folds away. */
  html?: string;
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
}

export type SectionOption = { name: string; label: Label } & (
  | { type: "toggle" | "number" | "text" | "picture" | "link" }
  | { type: "choice"; choices: { value: string; label: Label }[] }
);

/** A type of section, as the editor offers it for one page. */
export interface SectionKind {
  type: string;
  label: Label;
  group: "opening" | "content" | "proof" | "offer" | "form";
  options: SectionOption[];
  /** What a new one starts with. Absent where this page cannot get another. */
  initial?: SectionData;
  /** The page cannot do without it, as with its form. */
  isRequired?: true;
}
