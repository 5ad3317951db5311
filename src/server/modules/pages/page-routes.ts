import type { MiddlewareHandler } from "hono";
import { isPlanId } from "~/domain/catalogue/plans";
import type { Settings } from "~/domain/settings/schema";
import { activeRows } from "~/domain/site/page-switches";
import { notFoundRow } from "~/domain/site/routes";
import { isLanguage, type Language } from "~/domain/text/language";
import type { Services } from "~/server/http/services";
import { arrivalCookies } from "~/server/modules/visitors/arrival-cookies";
import type { HttpContext, HttpEnv } from "~/server/platform/http/context";
import { sendPrepared } from "~/server/platform/http/prepared-reply";
import { wrongMethod } from "~/server/platform/http/refusals";
import { maskAddresses } from "~/server/platform/log";

const loggedPathLimit = 200;

/** A path without the capitals and trailing slashes that people and ad tools add. */
export function tidyPath(path: string): string {
  return path.toLowerCase().replace(/(?<!\/)\/+$/, "") || "/";
}

/** Answers pages and static files from memory, and passes everything else on. */
export function fromMemory({ pages, assets, settings }: Services): MiddlewareHandler<HttpEnv> {
  return async (c, next) => {
    const row = pages.find(c.req.path);
    if (row) {
      const cookies = arrivalCookies(c.env.incoming, { settings: settings(), row });
      return sendPrepared(c, await pages.cached(row), cookies);
    }
    const asset = assets.get(c.req.path);
    return asset ? sendPrepared(c, await asset.prepare()) : next();
  };
}

function languageOf(path: string, settings: Settings): Language {
  const prefix = tidyPath(path).split("/")[1];
  const isServed = activeRows(settings).some((row) => row.language === prefix);
  return isLanguage(prefix) && isServed ? prefix : "nl";
}

export async function notFound(c: HttpContext, services: Services): Promise<Response> {
  const { pages, settings, log } = services;
  // Masked before it is cut, or half an address would slip through.
  log.info({ path: maskAddresses(c.req.path).slice(0, loggedPathLimit) }, "Page not found");
  return sendPrepared(c, await pages.cached(notFoundRow(languageOf(c.req.path, settings()))));
}

/** Answers what no route took: an untidy path, a wrong method, or nothing that we know. */
export async function unmatched(c: HttpContext, services: Services): Promise<Response> {
  const path = tidyPath(c.req.path);
  const row = services.pages.find(path);
  const isCheckout = path.startsWith("/go/") && isPlanId(path.slice("/go/".length));
  if (!row && !isCheckout) return notFound(c, services);
  if (c.req.method !== "GET" && c.req.method !== "HEAD") {
    return wrongMethod(
      c,
      row?.form || row?.template === "signals" ? "GET, HEAD, POST" : "GET, HEAD",
    );
  }
  return c.redirect(path + new URL(c.req.url).search, 301);
}
