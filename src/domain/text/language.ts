export const languages = ["nl", "en", "fr", "de"] as const;
export type Language = (typeof languages)[number];

/** Every language has one market, with its own prices and checkout links. */
export type Market = Language;

export const locales: Record<Language, string> = {
  nl: "nl-NL",
  en: "en-IE",
  fr: "fr-FR",
  de: "de-DE",
};

export function isLanguage(value: unknown): value is Language {
  return languages.some((language) => language === value);
}
