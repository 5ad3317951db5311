import type { Settings } from "~/domain/settings/schema";
import { marketOf, type PageData } from "~/domain/site/page";
import type { PageEntry } from "~/domain/site/page-entry";
import { pageTexts } from "~/domain/site/page-texts";
import { placeholdersIn } from "~/domain/text/copy";
import { copyValues } from "~/domain/text/copy-values";
import type { Language, Market } from "~/domain/text/language";
import { unfilledIn } from "~/domain/text/placeholder-problem";
import { sectionTypes } from "~/site/read-sections";
import { isSiteWide } from "~/site/site-wide-texts";
import { textsOfSection } from "~/site/texts";
import { createCheckMemo, type Problem, type Refuse } from "./refuse";

function problemWithKey(type: string, key: string, language: Language): Problem | undefined {
  if (isSiteWide(key)) {
    return {
      nl: `Deze tekst is op elke pagina gelijk. Wijzig hem bij de teksten van de hele site, als ${language}.${key}.`,
      en: `This text is the same on every page. Change it under the site's texts, as ${language}.${key}.`,
    };
  }
  if (textsOfSection(type).has(`${language}.${key}`)) return undefined;
  return {
    nl: `De sectie ${type} heeft geen tekst ${key}. Een sleutel staat hier zonder taal, zoals capture.offer.`,
    en: `The section ${type} has no text ${key}. A key goes without its language here, as in capture.offer.`,
  };
}

const checked = createCheckMemo<void>();

/** Gives a check that an entry's texts exist, and that something fills in their placeholders. */
export function textCheck(
  settings: Settings,
): (page: PageData, entry: PageEntry, refuse: Refuse) => void {
  const byMarket = new Map<Market, string[]>();
  function placeholdersOf(market: Market): string[] {
    const vat = { included: "", excluded: "" };
    const names =
      byMarket.get(market) ??
      Object.keys(copyValues({ settings, now: 0 }, { language: market }, vat));
    byMarket.set(market, names);
    return names;
  }

  function check(page: PageData, entry: PageEntry, refuse: Refuse): void {
    for (const { key, text, section } of pageTexts(entry)) {
      if (section && !sectionTypes.has(section.type)) continue;
      const { language } = page;
      const ours = section && textsOfSection(section.type).get(`${language}.${section.key}`);
      const known = [...placeholdersIn(ours ?? ""), ...placeholdersOf(marketOf(page))];
      const problem =
        (section && problemWithKey(section.type, section.key, language)) ??
        unfilledIn(text, known)?.problem;
      if (problem) refuse(key, problem);
    }
  }

  return (page, entry, refuse) => {
    const inputs = [page.language, ...placeholdersOf(marketOf(page))];
    checked(entry, inputs, refuse, (refuseOnce) => check(page, entry, refuseOnce));
  };
}
