import { Hono } from "hono";
import { getCookie } from "hono/cookie";
import { allPlanIds } from "~/domain/catalogue/market-plans";
import { trialCookie } from "~/domain/catalogue/promised-trial";
import type { ProblemReporter } from "~/domain/problems/problems";
import { withMatchedAd } from "~/domain/site/matched-ad";
import type { Site } from "~/domain/site/site";
import { robotsFile, sitemap } from "~/domain/site/sitemap";
import type { Language } from "~/domain/text/language";
import {
  referringPage,
  rememberAffiliate,
  rememberArrival,
  reportUnfilledMacro,
} from "~/server/modules/visitors";
import type { Assets } from "~/server/platform/http/assets";
import type { HttpContext, HttpEnv } from "~/server/platform/http/context";
import { sendPrepared } from "~/server/platform/http/prepared-response";
import { wrongMethod } from "~/server/platform/http/refusals";
import { anyone } from "~/server/platform/http/route-access";
import type { Log } from "~/server/platform/log";
import { maskAddresses } from "~/server/platform/log";
import { chooseVariant, type VariantDependencies } from "./choose-variant";
import type { Pages } from "./pages";

export interface PageDependencies {
  site: () => Site;
  pages: Pages;
  log: Log;
}

const loggedPathLimit = 200;

/** A path without the capitals and trailing slashes that people and ad tools add. */
export function tidyPath(path: string): string {
  return path.toLowerCase().replace(/(?<!\/)\/+$/, "") || "/";
}

function languageOf(path: string, site: Site): Language {
  const prefix = tidyPath(path).split("/")[1];
  return site.pages.find((page) => page.language === prefix)?.language ?? "nl";
}

/** Dutch pages have no prefix, but someone who has seen `/en/privacy` will try `/nl/privacy`. */
function withoutDutchPrefix(path: string, site: Site): string {
  const page = path.startsWith("/nl") ? site.find(path.slice("/nl".length) || "/") : undefined;
  return page?.language === "nl" ? page.path : path;
}

/** Ad tools join their tags with `&` to a link that has no `?` yet, or encode the `?`. */
function pathAndQuery({ req }: HttpContext): [path: string, search: string] {
  const { pathname, search } = new URL(req.url);
  const [, path, tags] = /^(.*?)(?:&amp;|&|%3F|%26)(.*)/i.exec(pathname) ?? [];
  return path ? [path, `?${tags}${search.replace("?", "&")}`] : [req.path, search];
}

export async function notFound(
  c: HttpContext,
  { site, pages, log }: PageDependencies,
): Promise<Response> {
  // Masked before it is cut, or half an address would slip through.
  log.info({ path: maskAddresses(c.req.path).slice(0, loggedPathLimit) }, "Page not found");
  return sendPrepared(c, await pages.cached(site().notFound(languageOf(c.req.path, site()))));
}

/** Answers what no route took: an untidy or former path, a wrong method, or nothing that we know. */
export async function unmatched(c: HttpContext, dependencies: PageDependencies): Promise<Response> {
  const [written, search] = pathAndQuery(c);
  const tidy = tidyPath(written);
  const present = dependencies.site().presentPath(tidy);
  const path = present === tidy ? withoutDutchPrefix(tidy, dependencies.site()) : present;
  const page = dependencies.site().find(path);
  const isCheckout = allPlanIds(dependencies.site().settings).some((id) => path === `/go/${id}`);
  if (!page && !isCheckout) return notFound(c, dependencies);
  if (c.req.method !== "GET" && c.req.method !== "HEAD") {
    return wrongMethod(c, page?.form || page?.gated ? "GET, HEAD, POST" : "GET, HEAD");
  }
  // A page can be given its former address back, which a remembered redirect would turn into a loop.
  c.header("Cache-Control", "no-cache");
  return c.redirect(path + search, 301);
}

function wasPromisedTrial(c: HttpContext, site: Site): boolean {
  return getCookie(c, trialCookie) === "1" || referringPage(c, site)?.pitchesTrial === true;
}

/** Serves pages and static files from memory. Paths are looked up per request: the site changes. */
export function pageRoutes(
  dependencies: PageDependencies &
    VariantDependencies & {
      assets: Assets;
      origin: () => string;
      problems: ProblemReporter;
    },
): Hono<HttpEnv> {
  const { site, pages, assets, origin, problems } = dependencies;
  return new Hono<HttpEnv>()
    .get("*", anyone, async (c, next) => {
      const found = site().find(c.req.path);
      const givenId = found && rememberArrival(c, { settings: site().settings, page: found });
      const page = found && chooseVariant(c, dependencies, found, givenId);
      if (page) reportUnfilledMacro(c.env.incoming, page, problems);
      if (page?.affiliate) rememberAffiliate(c, site().settings);
      const response = page
        ? pages.cached(
            withMatchedAd(page, c.req.url),
            page.offersTrial && wasPromisedTrial(c, site()),
          )
        : assets.get(c.req.path)?.();
      return response ? sendPrepared(c, await response) : next();
    })
    .get("/robots.txt", anyone, (c) => c.text(robotsFile(site().settings, origin())))
    .get("/sitemap.xml", anyone, (c) =>
      c.body(sitemap(site(), origin()), 200, { "Content-Type": "application/xml" }),
    );
}
