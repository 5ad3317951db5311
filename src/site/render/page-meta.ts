import { quotesReturn } from "~/domain/text/risk-line";
import type { PageMeta } from "~/site/define-section";
import type { PageSource } from "~/site/page-source";
import type { LoadedSection } from "./load-section";

/** What the page says of itself while its entry sets no title or description. */
export function standardMeta(page: PageSource, sections: readonly LoadedSection[]): PageMeta {
  const { name } = page.settings.brand;
  const { title = name, description = "" } = sections.find(({ meta }) => meta)?.meta ?? {};
  // Either may quote a headline of two lines.
  return { title: title.replaceAll("\n", " "), description: description.replaceAll("\n", " ") };
}

/** The title and description, which also make the link preview. A return there gets its risk line. */
export function pageMeta(page: PageSource, standard: PageMeta, risk: string): PageMeta {
  const { title, description } = page.context.page;
  const inUse = (own: string | undefined, ours: string): string => (page.canShow(own) ? own : ours);
  const texts = [inUse(title, standard.title), inUse(description, standard.description)];
  const needsRisk = texts.some(quotesReturn);
  const shown = page.ownText(description) ?? standard.description;
  return {
    title: page.ownText(title) ?? standard.title,
    description: needsRisk ? `${shown} ${risk}` : shown,
  };
}
