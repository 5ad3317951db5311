import type { ReactNode } from "react";
import { renderToStaticMarkup } from "react-dom/server";
import { fill } from "~/domain/text/copy";
import { HeadBasics } from "~/ui/head-basics";
import { scriptAddress } from "~/ui/script-address";
import { DashboardContext, dashboardFrom, type Frame } from "./context";
import stylesheet from "./dashboard.css?inline";
import { Header } from "./header";
import type { HeldForm } from "./language-switch";
import { Note } from "./parts/note";

export interface ScreenContent {
  title: string;
  view: ReactNode;
  isDark?: boolean;
  /** What to post to see this page in another language, where no link can show it. */
  resend?: HeldForm;
  /** The address of a script that draws the whole screen, which then has no header or margins. */
  app?: string;
}

/** The dashboard talks to nobody else. */
export const contentSecurityPolicy =
  "default-src 'none'; script-src 'self'; style-src 'unsafe-inline'; img-src 'self' data:; font-src 'self'; connect-src 'self'; form-action 'self'; frame-ancestors 'none'; base-uri 'none'";

/** The dashboard is plain HTML: but for the page editor, React runs on the server alone. */
export function renderDocument(
  frame: Frame,
  { title, view, isDark, resend, app }: ScreenContent,
): string {
  const dashboard = dashboardFrom(frame);
  const { format, notice } = dashboard;
  return `<!DOCTYPE html>${renderToStaticMarkup(
    <html lang={frame.language}>
      <head>
        <HeadBasics />
        <style>{stylesheet}</style>
        <title>{`${title} · ${frame.product}`}</title>
        <meta name="robots" content="noindex" />
      </head>
      <body className={isDark ? "on-dark glow min-h-dvh" : ""}>
        <DashboardContext value={dashboard}>
          {app ? (
            view
          ) : (
            <>
              <Header resend={resend} />
              <main className="wrap grid grid-cols-1 gap-5 pt-6 pb-16 md:pt-9">
                {notice && (
                  <Note tone="good" role="status">
                    {fill(notice.text, { count: format.number(notice.count) })}
                  </Note>
                )}
                {view}
              </main>
            </>
          )}
        </DashboardContext>
        <script type="module" src={app ?? scriptAddress("src/dashboard/shell/dashboard.ts")} />
      </body>
    </html>,
  )}`;
}
