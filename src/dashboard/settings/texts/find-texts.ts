import type { WrittenTree } from "~/domain/content/documents";
import type { Settings } from "~/domain/settings/schema";
import { fill, textOf } from "~/domain/text/copy";
import { copyValues } from "~/domain/text/copy-values";
import { type Language, languages } from "~/domain/text/language";
import { holdsWords } from "~/domain/text/text-search";

/** What each placeholder that any text may use stands for now. An empty text means no value. */
export function placeholderValues(settings: Settings, language: Language): Record<string, string> {
  const values = copyValues(
    { settings, now: Date.now() },
    { language },
    { included: "…", excluded: "…" },
  );
  return Object.fromEntries(
    Object.entries(values).map(([name, value]) => [name, textOf(value) ?? ""]),
  );
}

interface TextSearch {
  words: string;
  language?: Language;
  builtIn: ReadonlyMap<string, string>;
  /** The operator's own texts by key. */
  own: WrittenTree;
  settings: Settings;
}

/**
 * The keys of the texts that hold every word, or without words those of the operator's own.
 * People search for what they see on a page, so prices and names count as they are filled in.
 */
export function findTexts({ words, language, builtIn, own, settings }: TextSearch): string[] {
  const isMatch = holdsWords(words);
  const keys = [...new Set([...Object.keys(own), ...(words ? builtIn.keys() : [])])];
  return (language ? [language] : languages).flatMap((code) => {
    const values = placeholderValues(settings, code);
    const wordingOf = (key: string): string => `${builtIn.get(key) ?? ""} ${own[key] ?? ""}`;
    return (
      keys
        .filter((key) => key.startsWith(`${code}.`))
        .filter((key) => isMatch(`${key} ${wordingOf(key)} ${fill(wordingOf(key), values)}`))
        // The shortest text that holds the words is most likely the one that was meant.
        .sort((one, other) => (builtIn.get(one)?.length ?? 0) - (builtIn.get(other)?.length ?? 0))
    );
  });
}
