import type { Key } from "~/domain/content/documents";
import type { PageEntry } from "./page-entry";

export interface PageText {
  /** Its place within the entry, such as `sections`, `2`, `texts`, `text.body`. */
  key: Key;
  text: string;
  /** The section that it is in, and its key among that section's texts. */
  section?: { type: string; key: string };
}

/** Every text in an entry that is shown with its placeholders filled in. */
export function pageTexts(entry: PageEntry): PageText[] {
  const { ads = [], sections = [] } = entry;
  const own = (key: Key, text: string | undefined): PageText[] => (text ? [{ key, text }] : []);
  return [
    ...(["headline", "title", "description"] as const).flatMap((name) => own([name], entry[name])),
    ...ads.flatMap(({ headline }, index) => own(["ads", `${index}`, "headline"], headline)),
    ...sections.flatMap(({ type, texts = {} }, index) =>
      Object.entries(texts).map(([key, text]) => ({
        key: ["sections", `${index}`, "texts", key],
        text,
        section: { type, key },
      })),
    ),
  ];
}
