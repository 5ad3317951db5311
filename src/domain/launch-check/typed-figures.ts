import type { Key } from "~/domain/content/documents";
import { createMemo } from "~/domain/content/memo";
import type { Settings } from "~/domain/settings/schema";
import { pageTexts } from "~/domain/site/page-texts";
import type { Site } from "~/domain/site/site";
import { type WordingWarning, wordingWarnings } from "~/domain/text/typed-figures";
import type { Finding } from "./finding";

interface TypedFigure extends WordingWarning {
  /** The text's place in the file's shape: under `texts`, or under `pages` and its address. */
  key: Key;
}

function figuresIn(key: Key, text: string): TypedFigure[] {
  return wordingWarnings(text).map((warning) => ({ key, ...warning }));
}

const ofPage = createMemo<TypedFigure[]>();

/** The prices and returns that are typed out in the site's texts and in its pages' entries. */
function typedFigures({ texts, pages }: Pick<Settings, "texts" | "pages">): TypedFigure[] {
  return [
    ...Object.entries(texts).flatMap(([name, text]) => figuresIn(["texts", name], text)),
    ...Object.entries(pages).flatMap(([path, entry]) =>
      ofPage(entry, [path], () =>
        pageTexts(entry).flatMap(({ key, text }) => figuresIn(["pages", path, ...key], text)),
      ),
    ),
  ];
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
