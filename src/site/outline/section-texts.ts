import type { OutlineText } from "~/domain/site/outline";
import type { PageContext } from "~/domain/site/page-context";
import { mapTexts, placeholdersIn } from "~/domain/text/copy";
import { type CopySet, isMultiline } from "~/site/define-copy";
import { PageSource } from "~/site/page-source";
import type { PlacedSection } from "~/site/read-sections";
import { renderWithIslands } from "~/site/render/islands";
import { loadSection } from "~/site/render/load-section";
import { isSiteWide } from "~/site/site-wide-texts";
import { builtInTexts } from "~/site/texts";
import type { PageInfo } from "~/ui/page-info";

// Characters for private use, which no text holds.
const mark = (index: number): string => `\uE000${index}\uE001`;
const marks = /\uE000(\d+)\uE001/g;

/** Puts a numbered mark before each text, so that the HTML tells which are shown, and where. */
class MarkingSource extends PageSource {
  readonly texts: Omit<OutlineText, "isVisible">[] = [];

  protected override wording<Copy>(set: CopySet<Copy>): Copy {
    const standards = new Map<string, string>();
    const { settings } = this;
    const wording = super.wording(set);
    this.settings = this.context.site.settings;
    mapTexts(super.wording(set), set.key, (text, key) => {
      standards.set(key, text);
      return text;
    });
    this.settings = settings;
    return mapTexts(wording, set.key, (text, key) => {
      if (isSiteWide(key) || key.includes(".meta.")) return text;
      const known = this.texts.findIndex((each) => each.key === key);
      if (known >= 0) return mark(known) + text;
      const used = placeholdersIn(builtInTexts.get(`${this.language}.${key}`) ?? "");
      // An example that the section's own words withdrew is no longer what a text falls back to.
      const isOwn = `${this.language}.${key}` in settings.texts;
      this.texts.push({
        key,
        standard: isOwn ? (standards.get(key) ?? "") : text,
        placeholders: [...new Set(used)].filter((name) => !(name in this.values)),
        isMultiline: isMultiline(set, key) || undefined,
      });
      return mark(this.texts.length - 1) + text;
    });
  }
}

/** The texts that a section loads: those that it shows in reading order, and then the others. */
export function sectionTexts(
  context: PageContext,
  section: PlacedSection,
  info: PageInfo,
): OutlineText[] {
  const source = new MarkingSource(context);
  const loaded = loadSection(source, section);
  const html = loaded ? renderWithIslands(loaded.element, info).html : "";
  const words = html.replace(/<noscript>.*?<\/noscript>|<[^>]*>/gs, "");
  const shown = [...new Set(Array.from(words.matchAll(marks), ([, index]) => Number(index)))];
  const { headline = [], accent = [] } = section.definition.opening ?? {};
  const order = new Set([...shown, ...source.texts.keys()]);
  return [...order].flatMap((index): OutlineText | [] => {
    const text = source.texts[index];
    if (!text) return [];
    // The second half of our headline is gone while the page has one of its own.
    if (accent.includes(text.key) && source.canShow(context.page.headline)) return [];
    const isHeadline = headline.includes(text.key) || undefined;
    return { ...text, isVisible: shown.includes(index), isHeadline };
  });
}
