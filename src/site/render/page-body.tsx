import type { ReactNode } from "react";
import { behindGateId } from "~/browser/page-parts";
import { imageViews } from "~/domain/pictures/image-views";
import { isAdmitted } from "~/domain/site/access";
import type { PageContext } from "~/domain/site/page-context";
import type { PageMeta, Section } from "~/site/define-section";
import type { PageSource } from "~/site/page-source";
import { type PlacedSection, readSections } from "~/site/read-sections";
import type { PageInfo } from "~/ui/page-info";
import { exportedCopy, siteCopy } from "./copy";
import { Footer, loadFooter } from "./footer";

interface LoadedSection extends Section {
  meta?: PageMeta;
  element: ReactNode;
}

export interface PageBody {
  meta: PageMeta;
  body: ReactNode;
}

/** The sections that this visitor may see. An export has no server to ask, so it holds them all. */
function upToGate(sections: PlacedSection[], { access, exported }: PageContext): PlacedSection[] {
  const gate = sections.findIndex(({ definition }) => definition.isGate);
  return gate < 0 || exported || isAdmitted(access) ? sections : sections.slice(0, gate + 1);
}

function loadSection(
  page: PageSource,
  { definition, options }: PlacedSection,
  key: number,
): LoadedSection[] {
  if (options.needsPlan && page.offer(options.needsPlan).closed) return [];
  const loaded = definition.load(page, options);
  if (!loaded) return [];
  const { meta, ...props } = loaded;
  return [{ ...definition, meta, element: <definition.View key={key} {...props} /> }];
}

/** Loads a page's sections and lays them out. The footer comes last, when all sources are cited. */
export function pageBody(page: PageSource): PageBody {
  const { context } = page;
  const sections = upToGate(readSections(context.page), context).flatMap((section, index) =>
    loadSection(page, section, index),
  );
  const meta = sections.find((section) => section.meta)?.meta;
  const elements = (some: LoadedSection[]): ReactNode[] => some.map(({ element }) => element);

  const main = sections.filter(({ isOutsideMain }) => !isOutsideMain);
  // The reply to a post without scripts opens on its errors or its thank-you.
  if (context.outcome) main.sort((one, other) => Number(!one.hasForm) - Number(!other.hasForm));
  const gate = main.findIndex(({ isGate }) => isGate);
  const behindGate = gate < 0 ? [] : main.splice(gate + 1);

  return {
    meta: meta ?? { title: page.settings.brand.name, description: "" },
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

export function pageInfo(page: PageSource): PageInfo {
  const { exported } = page.context;
  const { risk, exampleFigures, close, carousel } = page.copy(siteCopy);
  return {
    path: page.context.page.path,
    product: page.settings.brand.name,
    images: imageViews(page.settings.images, exported?.images),
    links: {
      home: page.linkTo("home"),
      privacy: page.linkTo("privacy"),
      support: page.linkTo("support"),
    },
    copy: {
      risk: page.live ? risk : `${exampleFigures} ${risk}`,
      close,
      carousel,
      ...(exported && page.copy(exportedCopy)),
    },
  };
}
