import type { Settings } from "~/domain/settings/schema";
import type { PageContext } from "~/domain/site/page-context";
import { activeRows } from "~/domain/site/page-switches";
import type { PageRow, Template } from "~/domain/site/routes";
import {
  type CopyValues,
  fill,
  mapTexts,
  placeholdersIn,
  withoutWithheld,
} from "~/domain/text/copy";
import { copyValues } from "~/domain/text/copy-values";
import type { Language } from "~/domain/text/language";
import { Footnotes } from "./footnotes.server";
import { siteCopy } from "./site-copy.server";

export type Translations<Copy> = Partial<Record<Language, Copy>>;

/** What a loader draws on: its row, the settings, and copy with the settings filled in. */
export class PageSource {
  readonly row: PageRow;
  readonly language: Language;
  readonly settings: Settings;
  readonly live: boolean;
  readonly footnotes: Footnotes = new Footnotes();
  readonly values: CopyValues;

  constructor(readonly context: PageContext) {
    this.row = context.page as import("~/domain/site/routes").PageRow;
    this.language = (context.page as import("~/domain/site/routes").PageRow).language;
    this.settings = context.site.settings;
    this.live = context.site.settings.mode === "live";
    const { vat } = this.withOverrides("site", siteCopy);
    this.values = copyValues(context.site.settings, this.row, context.now, vat);
  }

  /**
   * The page's language of one content file, whose name is `file`: overridden by the settings,
   * without what is withheld, filled in and footnoted.
   */
  copy<Copy>(file: string, translations: Translations<Copy>, extra: CopyValues = {}): Copy {
    const values = { ...this.values, ...extra };
    const shown = withoutWithheld(this.withOverrides(file, translations), values);
    return mapTexts(shown, "", (text) => this.fillIn(text, values));
  }

  /** One text that other texts quote, by its key within the language. */
  text(key: string, builtIn: string): string {
    return this.settings.texts[`${this.language}.${key}`] ?? builtIn;
  }

  /** The path, unless its page is switched off. */
  link(path: string): string | undefined {
    return activeRows(this.settings).find((row) => row.path === path)?.path;
  }

  /** The page of these templates in a language, unless it is switched off. */
  linkTo(templates: readonly Template[], language: Language = this.language): string | undefined {
    return activeRows(this.settings).find(
      (row) => templates.includes(row.template) && row.language === language,
    )?.path;
  }

  private withOverrides<Copy>(file: string, translations: Translations<Copy>): Copy {
    const written = translations[this.language];
    if (!written) throw new Error(`content/${this.language}/${file}.ts is missing`);
    const { texts } = this.settings;
    return mapTexts(written, `${this.language}.${file}`, (text, key) => texts[key] ?? text);
  }

  private fillIn(text: string, values: CopyValues): string {
    const words: Record<string, string> = {};
    const sources: string[] = [];
    for (const name of placeholdersIn(text)) {
      const value = values[name];
      if (typeof value === "string") words[name] = value;
      else if (value?.source) {
        words[name] = value.text;
        sources.push(value.source);
      }
    }
    return fill(text, words) + this.footnotes.markFor(sources);
  }
}
