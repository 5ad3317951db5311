import { pathToFileURL } from "node:url";
import { createRequestHandler, type ServerBuild } from "react-router";
import type { RenderScreen } from "~/domain/admin/screens";
import type { PageContext } from "~/domain/page-context";
import type { Log } from "~/server/log";
import { contentSecurityPolicy } from "./content-security-policy";
import { personal } from "./context";
import type { Reply } from "./prepared-reply";
import { securityHeaders } from "./security-headers";

/** Resolves to status 500, with the error screen as its body, when the page could not be made. */
export type RenderPage = (context: PageContext) => Promise<Reply>;

export async function loadRenderers(
  buildFile: string,
  log: Log,
): Promise<{ renderPage: RenderPage; renderScreen: RenderScreen }> {
  const build: ServerBuild = await import(/* @vite-ignore */ pathToFileURL(buildFile).href);
  const handleError = (err: unknown): void => log.error({ err }, "A page could not be rendered");
  const handle = createRequestHandler(
    { ...build, entry: { module: { ...build.entry.module, handleError } } },
    "production",
  );

  const renderPage: RenderPage = async (context) => {
    const { row, origin, settings, outcome, access } = context;
    const response = await handle(new Request(origin + row.path), { ...context });
    const html = await response.text();
    const ownStatus = row.template === "not-found" ? 404 : 200;
    const failed = response.status > ownStatus;
    return {
      status: failed ? 500 : ownStatus,
      body: Buffer.from(html),
      headers: {
        "Content-Type": "text/html; charset=utf-8",
        "Cache-Control": failed || outcome || access ? personal : "public, no-cache",
        "Content-Security-Policy": contentSecurityPolicy(html, settings, context.pixelIds),
        ...securityHeaders(settings),
      },
    };
  };
  const { renderScreen } = build.entry.module as unknown as { renderScreen: RenderScreen };
  return { renderPage, renderScreen };
}
