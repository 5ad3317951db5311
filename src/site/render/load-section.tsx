import type { ReactNode } from "react";
import { renderToStaticMarkup } from "react-dom/server";
import type { PageMeta, Section } from "~/site/define-section";
import type { PageSource } from "~/site/page-source";
import type { PlacedSection } from "~/site/read-sections";
import type { PageInfo } from "~/ui/page-info";
import { RiskNote } from "~/ui/risk-note";
import { renderWithIslands } from "./islands";

export interface LoadedSection extends Section {
  meta?: PageMeta;
  element: ReactNode;
  /** The operator's words in it name a return. */
  quotesReturn: boolean;
}

/** A section's own texts, and in an opening the page's headline. */
function ownTexts(
  page: PageSource,
  { definition: { opening }, options }: PlacedSection,
): Record<string, string> {
  const { headline } = page.context.page;
  if (!opening || !page.canShow(headline)) return options.texts ?? {};
  return {
    ...options.texts,
    ...Object.fromEntries(opening.headline.map((key) => [key, headline])),
    ...Object.fromEntries((opening.accent ?? []).map((key) => [key, ""])),
  };
}

/** Undefined for a section that folds away. */
export function loadSection(page: PageSource, section: PlacedSection): LoadedSection | undefined {
  const { definition, options } = section;
  if (options.needsPlan && page.offer(options.needsPlan).closed) return undefined;
  const loaded = page.withTexts(ownTexts(page, section), () => definition.load(page, options));
  if (!loaded) return undefined;
  const { meta, ...props } = loaded;
  const { quotesReturn } = page;
  const element = <definition.View {...props} {...(quotesReturn && { quotesReturn })} />;
  return { ...definition, meta, quotesReturn, element };
}

/** The section, with the risk line below it if it names a return and does not show that itself. */
export function withRiskLine({ element, quotesReturn }: LoadedSection, info: PageInfo): ReactNode {
  if (!quotesReturn) return element;
  const line = renderToStaticMarkup(info.copy.risk);
  if (renderWithIslands(element, info).html.includes(line)) return element;
  return (
    <>
      {element}
      <div className="on-dark border-y py-3">
        <RiskNote className="wrap" />
      </div>
    </>
  );
}
