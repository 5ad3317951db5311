import type { Key } from "~/domain/content/documents";
import type { Settings } from "~/domain/settings/schema";
import { pageTexts } from "~/domain/site/page-texts";
import type { Site } from "~/domain/site/site";
import { type WordingWarning, wordingWarnings } from "~/domain/text/typed-figures";
import type { Finding } from "./finding";

export interface TypedFigure extends WordingWarning {
  /** The text's place in the file's shape: under `texts`, or under `pages` and its address. */
  key: Key;
}

/** The prices and returns that are typed out in the site's texts and in its pages' entries. */
export function typedFigures({ texts, pages }: Pick<Settings, "texts" | "pages">): TypedFigure[] {
  const written = [
    ...Object.entries(texts).map(([name, text]) => ({ key: ["texts", name], text })),
    ...Object.entries(pages).flatMap(([path, entry]) =>
      pageTexts(entry).map(({ key, text }) => ({ key: ["pages", path, ...key], text })),
    ),
  ];
  return written.flatMap(({ key, text }) =>
    wordingWarnings(text).map((warning) => ({ key, ...warning })),
  );
}

export function typedFigureWarnings({ settings }: Site): Finding[] {
  return typedFigures(settings).map(({ key, kind, warning }) => ({
    topic: kind === "price" ? "typedPrice" : "typedReturn",
    message: `${key.join(".")}: ${warning.en}`,
    wording: warning,
    set: {},
    keys: [key.join(".")],
  }));
}
