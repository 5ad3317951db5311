import { renderToReadableStream } from "react-dom/server";
import { type AppLoadContext, type EntryContext, ServerRouter } from "react-router";
import { stylesheetFor } from "./stylesheet.server";

export { renderScreen } from "./render-screen";

export default async function renderDocument(
  request: Request,
  status: number,
  headers: Headers,
  router: EntryContext,
  { row }: AppLoadContext,
): Promise<Response> {
  const stream = await renderToReadableStream(<ServerRouter context={router} url={request.url} />, {
    // Pages are cached whole, so nothing is gained by streaming parts out of order.
    progressiveChunkSize: Number.POSITIVE_INFINITY,
  });
  await stream.allReady;
  const html = await new Response(stream).text();

  // Added outside React, which would ship the same CSS again in the script.
  const styled = html.replace(
    "</head>",
    () => `<style>${stylesheetFor(row.template)}</style></head>`,
  );
  headers.set("Content-Type", "text/html; charset=utf-8");
  return new Response(styled, { status, headers });
}
