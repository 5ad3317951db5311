import type { RequestListener } from "node:http";
import { arrivalCookies } from "~/server/modules/visitors/arrival-cookies";
import { writePrepared } from "~/server/platform/http/prepared-reply";
import type { Services } from "./services";

/**
 * Answers what lies ready in memory without the framework, since that is nearly every request.
 * All else, also a page that has yet to be rendered, goes to `next`.
 */
export function withQuickPages(
  { pages, assets, settings }: Services,
  next: RequestListener,
): RequestListener {
  return (request, response) => {
    if (request.method !== "GET") return next(request, response);
    const { url = "" } = request;
    const query = url.indexOf("?");
    const path = query < 0 ? url : url.slice(0, query);
    const row = pages.find(path);
    // The gated page differs per visitor.
    const reply = row ? row.template !== "signals" && pages.ready(row) : assets.get(path)?.ready;
    if (!reply) return next(request, response);
    writePrepared(
      request,
      response,
      reply,
      row && arrivalCookies(request, { settings: settings(), row }),
    );
  };
}
