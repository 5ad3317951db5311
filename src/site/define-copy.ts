import { allowsExample, type ExampleId } from "~/domain/catalogue/examples";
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
  /** For each example that it tells, the wording that takes its place. */
  neutral?: NeutralWording<Copy>;
  /** The wording for while the page that it promises after the form is switched off, or not next. */
  ifOff?: { path: string; wording: OtherWording<Copy> };
  /** The last part of the keys of those texts in which each line is a paragraph or a point. */
  multiline?: string;
}

/** Some of the texts in a tree of copy. List entries go by their number. */
type SomeOf<Copy> = Copy extends readonly (infer Entry)[]
  ? { [position: number]: SomeOf<Entry> }
  : Copy extends object
    ? { [Name in keyof Copy]?: SomeOf<Copy[Name]> }
    : Copy;

type OtherWording<Copy> = Partial<Record<Language, SomeOf<Copy>>>;

type NeutralWording<Copy> = Partial<Record<ExampleId, OtherWording<Copy>>>;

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

/**
 * Marks the texts that tell a made-up example, by giving each a wording that holds for any facts.
 * An empty one leaves the text out. Either way its key in the `texts` setting stays the same.
 */
export function withNeutralWording<Copy>(
  set: CopySet<Copy>,
  neutral: NeutralWording<NoInfer<Copy>>,
): CopySet<Copy> {
  return { ...set, neutral };
}

/** Marks the texts that promise another page, by giving each a wording that does without it. */
export function withWordingIfOff<Copy>(
  set: CopySet<Copy>,
  path: string,
  wording: OtherWording<NoInfer<Copy>>,
): CopySet<Copy> {
  return { ...set, ifOff: { path, wording } };
}

/** Marks the texts of this name as made of lines. A line that needs a withheld value goes alone. */
export function withLines<Copy>(set: CopySet<Copy>, name: string): CopySet<Copy> {
  return { ...set, multiline: name };
}

export function isMultiline({ multiline }: CopySet<unknown>, key: string): boolean {
  return multiline !== undefined && key.endsWith(`.${multiline}`);
}

function textsByKey<Copy>(
  set: CopySet<Copy>,
  wording: OtherWording<Copy> | undefined,
  language: Language,
): [key: string, text: string][] {
  const texts: [string, string][] = [];
  mapTexts(wording?.[language], `${language}.${set.key}`, (text, key) => {
    texts.push([key, text]);
    return text;
  });
  return texts;
}

/** An example is told whole or not at all, so one text of the operator's withdraws the rest. */
export function tellsExample<Copy>(
  set: CopySet<Copy>,
  id: ExampleId,
  language: Language,
  settings: Settings,
): boolean {
  const neutral = textsByKey(set, set.neutral?.[id], language);
  const isReworded = neutral.some(([key]) => key in settings.texts);
  return allowsExample(id, settings) && !isReworded;
}

/** A set in one language, with the operator's `texts` in place of ours. Nothing is filled in yet. */
export function wordingOf<Copy>(
  set: CopySet<Copy>,
  language: Language,
  settings: Settings,
  leadsTo: (path: string) => boolean = () => true,
): Copy {
  const written = set.translations[language];
  if (!written) throw new Error(`The texts "${set.key}" are not written in ${language}.`);
  const others = (Object.keys(set.neutral ?? {}) as ExampleId[])
    .filter((id) => !tellsExample(set, id, language, settings))
    .map((id) => set.neutral?.[id]);
  if (set.ifOff && !leadsTo(set.ifOff.path)) others.push(set.ifOff.wording);
  const replaced = new Map(others.flatMap((wording) => textsByKey(set, wording, language)));
  return mapTexts(
    written,
    `${language}.${set.key}`,
    (text, key) => settings.texts[key] ?? replaced.get(key) ?? text,
  );
}
