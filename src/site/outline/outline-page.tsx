import type { ReactNode } from "react";
import type { OutlineSection, PageOutline } from "~/domain/site/outline";
import type { PageContext } from "~/domain/site/page-context";
import { textOf } from "~/domain/text/copy";
import { PageSource } from "~/site/page-source";
import { type PlacedSection, readSections } from "~/site/read-sections";
import { Footer, loadFooter } from "~/site/render/footer";
import { renderWithIslands } from "~/site/render/islands";
import { loadSection, withRiskLine } from "~/site/render/load-section";
import { pageInfo } from "~/site/render/page-info";
import { standardMeta } from "~/site/render/page-meta";
import { wholeStylesheet } from "~/site/render/stylesheet";
import type { PageInfo } from "~/ui/page-info";
import { sectionTexts } from "./section-texts";

const foldedAway = {
  nl: "Bezoekers zien deze sectie nu niet: er is niets om te tonen, of het aanbod is gesloten.",
  en: "Visitors do not see this section now: it has nothing to show, or its offer has closed.",
};

/** The headline as it reads without the entry's, with its accent on a second line. */
function standardHeadline(
  context: PageContext,
  sections: PlacedSection[],
  info: PageInfo,
): string | undefined {
  const without = { ...context, page: { ...context.page, headline: undefined } };
  for (const section of sections.filter(({ definition }) => definition.opening)) {
    const texts = sectionTexts(without, section, info);
    const accent = texts.filter(({ key }) => section.definition.opening?.accent?.includes(key));
    const headline = texts.find(({ isHeadline }) => isHeadline);
    if (!headline) continue;
    return [headline, ...accent]
      .map(({ key, standard }) => section.options.texts?.[key] ?? standard)
      .join("\n");
  }
  return undefined;
}

/** The page in parts, for the editor. It holds both a gate and what is behind it. */
export function outlinePage(context: PageContext): PageOutline {
  const page = new PageSource(context);
  const { form, events } = context.page;
  const placed = readSections(context.page);
  const loaded = placed.map((section) => loadSection(page, section));
  const shown = loaded.filter((section) => section !== undefined);
  const info = pageInfo(page, shown);
  const html = (node: ReactNode): string => renderWithIslands(node, info).html;

  const sections = placed.map((section, index): OutlineSection => {
    const data = context.page.sections[index] ?? section.options;
    const texts = sectionTexts(context, section, info);
    const note = section.definition.appears;
    const own = loaded[index];
    if (!own || note) return { data, texts, note: note ?? foldedAway };
    return { data, texts, html: html(withRiskLine(own, info)) };
  });

  return {
    stylesheet: wholeStylesheet(page.settings.brand.colors),
    sections,
    footerHtml: html(<Footer {...loadFooter(page)} />),
    standard: { headline: standardHeadline(context, placed, info), ...standardMeta(page, shown) },
    placeholders: Object.entries(page.values).map(([name, value]) => ({
      name,
      value: textOf(value) ?? null,
    })),
    form: form && { source: form.source, next: form.next?.path, canLeadOn: !events },
  };
}
