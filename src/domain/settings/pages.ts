import * as v from "valibot";
import { picture } from "~/domain/pictures/picture-value";
import { type PageEntry, pageLimits } from "~/domain/site/page-entry";
import { utmKeys } from "~/domain/visits/attribution";
import { formFieldsSchema } from "./fields";
import { expecting } from "./mistakes";
import { text, toggle, type ValueSchema, written } from "./values";

function oneLine(value: string): string {
  return value.replace(/[\s\p{Cc}]+/gu, " ").trim();
}

/** A headline keeps its first line break, after which it is set in the accent colour. */
function twoLines(value: string): string {
  const [first = "", ...rest] = value.split("\n").map(oneLine).filter(Boolean);
  return `${first}\n${rest.join(" ")}`.trim();
}

/** Folded onto one line, as a title shows it. */
function line(most: number, fold = oneLine): ValueSchema<string> {
  return written(
    {
      expected: `a text of at most ${most} characters`,
      nl: `Vul een tekst in van hoogstens ${most} tekens.`,
    },
    (value) => {
      const folded = fold(value);
      return folded && folded.length <= most ? folded : null;
    },
  );
}

function list<Item>(
  item: v.GenericSchema<unknown, Item>,
  most: number,
  things: { nl: string; en: string },
): v.GenericSchema<unknown, Item[]> {
  const tooMany = expecting({
    expected: `at most ${most} ${things.en}`,
    nl: `Een pagina heeft hoogstens ${most} ${things.nl}.`,
    en: `A page has at most ${most} ${things.en}.`,
  });
  return v.pipe(v.array(item, `a list of ${things.en}`), v.maxLength(most, tooMany));
}

const headline = line(pageLimits.headline, twoLines);

const adSchema = v.strictObject({
  when: v.strictObject(v.entriesFromList(utmKeys, v.optional(text))),
  headline: v.optional(headline),
  picture: v.optional(picture),
});

const sectionText = written(
  {
    expected: `a text of at most ${pageLimits.text} characters`,
    nl: `Vul een tekst in van hoogstens ${pageLimits.text} tekens.`,
  },
  (value) => (value && value.length <= pageLimits.text ? value : null),
);

/** Its other keys are options, which the section's own type reads once the site is resolved. */
const sectionSchema = v.looseObject({
  type: text,
  texts: v.optional(v.record(v.string(), sectionText, "text keys with their new texts")),
});

/** The keys of a page that a test's variant has too. */
export const changeableEntries = {
  headline: v.optional(headline),
  picture: v.optional(picture),
  title: v.optional(line(pageLimits.title)),
  description: v.optional(line(pageLimits.description)),
  sharePicture: v.optional(picture),
  indexable: v.optional(toggle),
  source: v.optional(line(pageLimits.source)),
  next: v.optional(text),
  fields: v.optional(formFieldsSchema),
  ads: v.optional(list(adSchema, pageLimits.ads, { nl: "advertenties", en: "ads" })),
  sections: v.optional(list(sectionSchema, pageLimits.sections, { nl: "secties", en: "sections" })),
};

export const pageEntrySchema: v.GenericSchema<unknown, PageEntry> = v.strictObject({
  from: v.optional(text),
  formerly: v.optional(
    list(text, pageLimits.formerly, { nl: "eerdere adressen", en: "former addresses" }),
  ),
  ...changeableEntries,
});

/** The entries by address. Whether they fit together shows when the site is resolved. */
export const pagesSchema = v.record(v.string(), pageEntrySchema, "addresses with their pages");
