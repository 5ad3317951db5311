import type { Settings } from "~/domain/settings/schema";
import { type CopyValues, mapTexts } from "~/domain/text/copy";
import type { Language } from "~/domain/text/language";
import type { PageSource } from "./page-source";

/** Texts that belong together, in each language that they are written in. */
export interface CopySet<Copy> {
  /** How its keys start in the `texts` setting. Operators rely on it, so it never changes. */
  key: string;
  translations: Partial<Record<Language, Copy>>;
  /** The placeholders that its texts may use besides those that every text may. */
  values?: (page: PageSource) => CopyValues;
}

export type CopyOf<Set> = Set extends CopySet<infer Copy> ? Copy : never;

/** The first language sets the shape, so a sentence that another one lacks fails to compile. */
type Translations<Copy> = Partial<Record<Language, NoInfer<Copy>>> &
  ({ nl: Copy } | { nl?: never; en: Copy });

/** Export the result from a `copy.ts` or `*.copy.ts`, where the `texts` setting looks for it. */
export function defineCopy<Copy>(
  key: string,
  translations: Translations<Copy>,
  values?: CopySet<Copy>["values"],
): CopySet<Copy> {
  return { key, translations, values };
}

/** A set in one language, with the operator's `texts` in place of ours. Nothing is filled in yet. */
export function wordingOf<Copy>(set: CopySet<Copy>, language: Language, { texts }: Settings): Copy {
  const written = set.translations[language];
  if (!written) throw new Error(`The texts "${set.key}" are not written in ${language}.`);
  return mapTexts(written, `${language}.${set.key}`, (text, key) => texts[key] ?? text);
}
