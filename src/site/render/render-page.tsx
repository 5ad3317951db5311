import type { ReactNode } from "react";
import { renderToStaticMarkup } from "react-dom/server";
import { pageDataId, pageRootId } from "~/browser/page-parts";
import { type BrandColors, defaultColors } from "~/domain/brand/colors";
import type { PageContext } from "~/domain/site/page-context";
import type { Language } from "~/domain/text/language";
import { ConsentBanner } from "~/site/features/consent/consent-banner";
import { loadConsent } from "~/site/features/consent/load-consent";
import { PageSource } from "~/site/page-source";
import { HeadBasics } from "~/ui/head-basics";
import { type PageInfo, PageInfoContext } from "~/ui/page-info";
import { scriptAddress } from "~/ui/script-address";
import { Toaster } from "~/ui/toaster";
import { type SiteCopy, siteCopy } from "./copy";
import { DocumentHead } from "./document-head";
import { errorScreens } from "./error-copy";
import { ErrorScreen } from "./error-screen";
import { exportedParts, type Snapshot } from "./exported-parts";
import { type PageJson, renderWithIslands } from "./islands";
import { pageBody } from "./page-body";
import { scriptsFor } from "./page-scripts";
import { paintFirst } from "./paint-first";
import { stylesheetFor, wholeStylesheet } from "./stylesheet";

export { renderMail } from "~/site/mail/render-mail";
export { outlinePage } from "~/site/outline/outline-page";
export { sectionKinds } from "~/site/outline/section-kinds";
export { renderNotice } from "~/ui/mail/render-notice";

function asDocument(language: Language, head: ReactNode, body: ReactNode): string {
  return `<!DOCTYPE html>${renderToStaticMarkup(
    <html lang={language}>
      <head>{head}</head>
      <body className="flex min-h-dvh flex-col">{body}</body>
    </html>,
  )}`;
}

function takeSnapshot(page: PageSource): Snapshot & { info: PageInfo } {
  const { meta, info, body } = pageBody(page);
  const { html, islands } = renderWithIslands(body, info);
  // No island shows the images, and their addresses are long.
  const data: PageJson = {
    info: { ...info, images: {} },
    errorCopy: errorScreens[page.language],
    islands: islands.map(({ source, ...island }) => ({ script: scriptAddress(source), ...island })),
  };
  const json = JSON.stringify(data).replaceAll("<", "\\u003c");
  return { meta, info, html, json, islands: islands.map(({ source }) => source) };
}

function PreviewRibbon({ label, note }: SiteCopy["ribbon"]): ReactNode {
  return (
    <aside
      aria-label={label}
      className="truncate bg-light-shade px-3 text-center text-[0.6875rem] leading-5 text-muted"
    >
      <b className="mr-2 tracking-widest text-emphasis uppercase">{label}</b>
      {note}
    </aside>
  );
}

export function renderPage(context: PageContext): string {
  const page = new PageSource(context);
  const { ribbon } = page.copy(siteCopy);
  const consent = loadConsent(page);
  const snapshot = takeSnapshot(page);
  const { info } = snapshot;
  const exported = exportedParts(context, snapshot, (change) =>
    takeSnapshot(new PageSource({ ...context, ...change })),
  );
  const { html, islands } = exported ?? snapshot;
  const scripts = scriptsFor(context, islands);
  const order = paintFirst(snapshot.html, scripts);

  return asDocument(
    page.language,
    <>
      <DocumentHead page={page} meta={snapshot.meta} info={info} />
      {exported?.head}
      {order.head}
      <style>{stylesheetFor(context.page, { html, islands }, page.settings.brand.colors)}</style>
    </>,
    <PageInfoContext value={info}>
      {!page.live && <PreviewRibbon {...ribbon} />}
      {consent && scripts.entries.length > 0 && <ConsentBanner copy={consent} />}
      <div
        id={pageRootId}
        className="contents"
        dangerouslySetInnerHTML={{ __html: snapshot.html }}
      />
      <Toaster />
      {islands.length > 0 && (
        <script id={pageDataId} type="application/json">
          {snapshot.json}
        </script>
      )}
      {exported?.body}
      {order.scripts}
    </PageInfoContext>,
  );
}

export function renderErrorPage(language: Language, colors: BrandColors = defaultColors): string {
  const copy = errorScreens[language];
  return asDocument(
    language,
    <>
      <HeadBasics colors={colors} />
      <title>{copy.heading}</title>
      <meta name="robots" content="noindex" />
      <style>{wholeStylesheet(colors)}</style>
    </>,
    <ErrorScreen copy={copy} />,
  );
}
