import type { ReactNode } from "react";
import { renderToStaticMarkup, renderToString } from "react-dom/server";
import { errorScreens } from "~/content/error-screens";
import type { PageContext } from "~/domain/site/page-context";
import type { Language } from "~/domain/text/language";
import { ErrorScreen } from "~/pages/status/error-screen";
import { ConsentBanner } from "~/site/features/consent/consent-banner";
import { PreviewRibbon } from "~/ui/preview-ribbon";
import { type Site, SiteContext } from "~/ui/site-context";
import { Toaster } from "~/ui/toaster";
import { DocumentHead, HeadBasics } from "./document-head";
import { type Edition, exportedParts } from "./exported-parts";
import { pageDataId, pageRootId } from "./page-parts";
import { PageRoot } from "./page-root";
import { scriptsFor } from "./page-scripts.server";
import { stylesheetFor } from "./stylesheet.server";
import type { PageTemplate } from "./template";

const templates = import.meta.glob<PageTemplate<object>>("./templates/*.ts", {
  eager: true,
  import: "default",
});

function asDocument(language: Language, head: ReactNode, body: ReactNode): string {
  return `<!DOCTYPE html>${renderToStaticMarkup(
    <html lang={language}>
      <head>{head}</head>
      <body className="flex min-h-dvh flex-col">{body}</body>
    </html>,
  )}`;
}

function renderEdition(context: PageContext): Edition & { site: Site } {
  const { template, language } = context.page as import("~/domain/site/routes").PageRow;
  const { Page, load } = templates[`./templates/${template}.ts`] as PageTemplate<object>;
  const { site, head, props } = load(context);
  const data = { site, props, errorCopy: errorScreens[language] };
  const page = renderToString(<PageRoot {...data} Page={Page} />);
  return { site, head, page, json: JSON.stringify(data).replaceAll("<", "\\u003c") };
}

export function renderPage(context: PageContext): string {
  const { template, language } = context.page as import("~/domain/site/routes").PageRow;
  const edition = renderEdition(context);
  const { site, head, page, json } = edition;
  const exported =
    context.exported &&
    exportedParts(context.exported, edition, (now) => renderEdition({ ...context, now }));
  const { entries, imports, usesReact } = scriptsFor(template, exported !== undefined);
  return asDocument(
    language,
    <>
      <DocumentHead head={head} site={site} />
      {exported?.head}
      <style>{stylesheetFor(template)}</style>
    </>,
    <SiteContext value={site}>
      <PreviewRibbon />
      {site.consent && entries.length > 0 && <ConsentBanner copy={site.consent} />}
      <div id={pageRootId} className="contents" dangerouslySetInnerHTML={{ __html: page }} />
      <Toaster />
      {usesReact && (
        <script id={pageDataId} type="application/json">
          {json}
        </script>
      )}
      {exported?.body}
      {imports.map((href) => (
        <link key={href} rel="modulepreload" href={href} fetchPriority="low" />
      ))}
      {entries.map((src) => (
        <script key={src} type="module" src={src} />
      ))}
    </SiteContext>,
  );
}

export function renderErrorPage(language: Language): string {
  const copy = errorScreens[language];
  return asDocument(
    language,
    <>
      <HeadBasics />
      <title>{copy.heading}</title>
      <meta name="robots" content="noindex" />
      <style>{stylesheetFor("capture")}</style>
    </>,
    <ErrorScreen copy={copy} />,
  );
}
