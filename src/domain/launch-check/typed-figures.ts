import type { Key } from "~/domain/content/documents";
import { createMemo } from "~/domain/content/memo";
import type { Settings } from "~/domain/settings/schema";
import type { PageEntry } from "~/domain/site/page-entry";
import { pageTexts } from "~/domain/site/page-texts";
import type { Site } from "~/domain/site/site";
import { type WordingWarning, wordingWarnings } from "~/domain/text/typed-figures";
import type { Finding } from "./finding";

interface TypedFigure extends WordingWarning {
  /** The text's place in the file's shape: under `texts`, `pages` or `experiments`. */
  key: Key;
}

function figuresIn(key: Key, text: string): TypedFigure[] {
  return wordingWarnings(text).map((warning) => ({ key, ...warning }));
}

const ofPage = createMemo<TypedFigure[]>();

function figuresInEntry(place: Key, entry: PageEntry): TypedFigure[] {
  return ofPage(entry, place, () =>
    pageTexts(entry).flatMap(({ key, text }) => figuresIn([...place, ...key], text)),
  );
}

/** The prices and returns that are typed out in the site's texts, its pages and their variants. */
function typedFigures({ texts, pages, experiments }: Settings): TypedFigure[] {
  const tests = Object.entries(experiments).filter(([, { status }]) => status !== "ended");
  return [
    ...Object.entries(texts).flatMap(([name, text]) => figuresIn(["texts", name], text)),
    ...Object.entries(pages).flatMap(([path, entry]) => figuresInEntry(["pages", path], entry)),
    ...tests.flatMap(([test, { variants }]) =>
      Object.entries(variants).flatMap(([name, entry]) =>
        figuresInEntry(["experiments", test, "variants", name], entry),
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
