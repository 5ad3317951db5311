import survey from "~/content/nl/survey";
import { type ChoiceQuestion, choiceQuestions, type SurveyTexts } from "~/domain/reports/funnels";
import type { Settings } from "~/domain/settings/schema";
import { fill, mapTexts, placeholdersIn, textOf } from "~/domain/text/copy";
import { copyValues } from "~/domain/text/copy-values";
import type { Language } from "~/domain/text/language";

const files = import.meta.glob<unknown>("../content/{nl,en,fr,de}/*.ts", {
  eager: true,
  import: "default",
});

/** Every built-in text by the key that replaces it in the settings, such as `nl.capture.heading`. */
export const builtInTexts: ReadonlyMap<string, string> = collectTexts();

function collectTexts(): Map<string, string> {
  const texts = new Map<string, string>();
  for (const [file, copy] of Object.entries(files)) {
    mapTexts(
      copy,
      file.slice("../content/".length, -".ts".length).replace("/", "."),
      (text, key) => {
        texts.set(key, text);
        return text;
      },
    );
  }
  return texts;
}

/** One text as a visitor reads it. */
function wordingOf(name: string, language: Language, settings: Settings): string {
  const text = (key: string): string =>
    settings.texts[`${language}.${key}`] ?? builtInTexts.get(`${language}.${key}`) ?? "";
  const wording = text(name);
  const names = placeholdersIn(wording);
  if (names.length === 0) return wording;
  const vat = { included: text("site.vat.included"), excluded: text("site.vat.excluded") };
  const values = copyValues(settings, { language }, Date.now(), vat);
  return fill(wording, Object.fromEntries(names.map((key) => [key, textOf(values[key]) ?? ""])));
}

/** The words beside the marketing opt-in, which are stored with it as proof of consent. */
export function optInWording(language: Language, settings: Settings): string {
  return wordingOf("lead-form.optIn", language, settings);
}

export function surveyTexts(settings: Settings): SurveyTexts {
  const read = (id: ChoiceQuestion, part: string): string =>
    wordingOf(`survey.questions.${id}.${part}`, "nl", settings);
  const each = <Value>(value: (id: ChoiceQuestion) => Value): Record<ChoiceQuestion, Value> =>
    Object.fromEntries(choiceQuestions.map((id) => [id, value(id)])) as Record<
      ChoiceQuestion,
      Value
    >;
  return {
    questions: each((id) => read(id, "question")),
    options: each((id) =>
      survey.questions[id].options.map((_, index) => read(id, `options.${index}`)),
    ),
  };
}
