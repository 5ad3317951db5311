import { Fragment, type ReactNode } from "react";
import { behindGateId } from "~/browser/page-parts";
import { isAdmitted } from "~/domain/site/access";
import type { PageContext } from "~/domain/site/page-context";
import type { PageMeta } from "~/site/define-section";
import type { PageSource } from "~/site/page-source";
import { inPageOrder, type PlacedSection, readSections } from "~/site/read-sections";
import type { PageInfo } from "~/ui/page-info";
import { Footer, loadFooter } from "./footer";
import { type LoadedSection, loadSection, withRiskLine } from "./load-section";
import { pageInfo } from "./page-info";
import { pageMeta, standardMeta } from "./page-meta";

export interface PageBody {
  meta: PageMeta;
  info: PageInfo;
  body: ReactNode;
}

/** The sections that this visitor may see. An export has no server to ask, so it holds them all. */
function upToGate(
  sections: PlacedSection[],
  { page, access, exported }: PageContext,
): PlacedSection[] {
  if (!page.gated || exported || isAdmitted(access)) return sections;
  return sections.filter(
    ({ definition, options }) => definition.isGate || options.type === "header",
  );
}

/** Loads a page's sections and lays them out. The footer comes last, when all sources are cited. */
export function pageBody(page: PageSource): PageBody {
  const { context } = page;
  const sections = upToGate(inPageOrder(readSections(context.page)), context).flatMap(
    (section) => loadSection(page, section) ?? [],
  );
  const info = pageInfo(page, sections);
  const meta = pageMeta(page, standardMeta(page, sections), info.copy.risk);
  const elements = (some: LoadedSection[]): ReactNode[] =>
    some.map((section, index) => <Fragment key={index}>{withRiskLine(section, info)}</Fragment>);

  const main = sections.filter(({ isOutsideMain }) => !isOutsideMain);
  // The reply to a post without scripts opens on its errors or its thank-you.
  if (context.outcome) main.sort((one, other) => Number(!one.hasForm) - Number(!other.hasForm));
  const gate = main.findIndex(({ isGate }) => isGate);
  const behindGate = gate < 0 ? [] : main.splice(gate + 1);

  return {
    meta,
    info,
    body: (
      <>
        {elements(sections.filter(({ isOutsideMain }) => isOutsideMain))}
        <main className="flex grow flex-col">
          {elements(main)}
          {behindGate.length > 0 && (
            <div id={behindGateId} hidden>
              {elements(behindGate)}
            </div>
          )}
        </main>
        <Footer {...loadFooter(page)} />
      </>
    ),
  };
}
