import { type ChoiceQuestion, choiceQuestions, type SurveyTexts } from "~/domain/reports/funnels";
import type { Settings } from "~/domain/settings/schema";
import { fill, mapTexts, placeholdersIn, textOf } from "~/domain/text/copy";
import { copyValues } from "~/domain/text/copy-values";
import { type Language, languages } from "~/domain/text/language";
import { type CopySet, wordingOf } from "./define-copy";
import { leadFormCopy } from "./features/lead-form/copy";
import { surveyCopy } from "./features/survey/copy";
import { siteCopy } from "./render/copy";

const files = import.meta.glob<Record<string, CopySet<unknown>>>("./**/{copy,*.copy}.ts", {
  eager: true,
});

/** Every built-in text by the key that replaces it in the settings, such as `nl.capture.heading`. */
export const builtInTexts: ReadonlyMap<string, string> = collectTexts(setsIn("./"));

function setsIn(folder: string): CopySet<unknown>[] {
  return Object.entries(files).flatMap(([file, sets]) =>
    file.startsWith(folder) ? Object.values(sets) : [],
  );
}

/** The copy in a section's own folder. */
export function copyOfSection(type: string): CopySet<unknown>[] {
  return setsIn(`./sections/${type}/`);
}

const textsBySection = new Map<string, ReadonlyMap<string, string>>();

/** The texts that a section may show: its own, and those of the features that sections share. */
export function textsOfSection(type: string): ReadonlyMap<string, string> {
  const texts =
    textsBySection.get(type) ?? collectTexts([...copyOfSection(type), ...setsIn("./features/")]);
  textsBySection.set(type, texts);
  return texts;
}

function collectTexts(sets: CopySet<unknown>[]): Map<string, string> {
  const texts = new Map<string, string>();
  sets.sort((one, other) => one.key.localeCompare(other.key));
  for (const language of languages.toSorted()) {
    for (const { key: start, translations } of sets) {
      mapTexts(translations[language], `${language}.${start}`, (text, key) => {
        if (texts.has(key)) throw new Error(`Two texts have the key ${key}.`);
        texts.set(key, text);
        return text;
      });
    }
  }
  return texts;
}

/** A text as a visitor reads it, without footnote marks. */
function filledIn(text: string, language: Language, settings: Settings): string {
  const names = placeholdersIn(text);
  if (names.length === 0) return text;
  const { vat } = wordingOf(siteCopy, language, settings);
  const values = copyValues({ settings, now: Date.now() }, { language }, vat);
  return fill(text, Object.fromEntries(names.map((key) => [key, textOf(values[key]) ?? ""])));
}

export function optInWording(language: Language, settings: Settings): string {
  return filledIn(wordingOf(leadFormCopy, language, settings).optIn, language, settings);
}

export function surveyTexts(settings: Settings): SurveyTexts {
  const written = wordingOf(surveyCopy, "nl", settings).questions;
  const questions = mapTexts(written, "", (text) => filledIn(text, "nl", settings));
  const each = <Value>(value: (id: ChoiceQuestion) => Value): Record<ChoiceQuestion, Value> =>
    Object.fromEntries(choiceQuestions.map((id) => [id, value(id)])) as Record<
      ChoiceQuestion,
      Value
    >;
  return {
    questions: each((id) => questions[id].question),
    options: each((id) => questions[id].options ?? []),
    standard: each((id) => surveyCopy.translations.nl?.questions[id].options ?? []),
  };
}
