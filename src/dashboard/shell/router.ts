import { type Handler, Hono } from "hono";
import { bodyLimit } from "hono/body-limit";
import { describeProblem } from "~/domain/problems/problems";
import { tidyPath } from "~/server/modules/pages";
import type { HttpEnv } from "~/server/platform/http/context";
import { signInPath } from "./address";
import { formatsOf } from "./formats";
import { DashboardRequest, type DashboardServices } from "./request";
import type { Route, Screen } from "./screen";

const usualMaxBytes = 2_000_000;

/** Puts the login on the request. Without one, it returns the way to the sign-in. */
async function checkLogin(request: DashboardRequest): Promise<Response | undefined> {
  const { c, url, services } = request;
  const token = request.cookie("admin_login");
  request.login = token ? await services.logins.find(token) : undefined;
  if (request.login) return undefined;
  const next = url.pathname + url.search;
  const comesBack = c.req.method !== "POST" && next !== "/admin";
  return c.redirect(comesBack ? `${signInPath}?${new URLSearchParams({ next })}` : signInPath, 303);
}

/** Reads a post into the request, or returns the refusal. */
async function checkForm(
  request: DashboardRequest,
  maxSize: number,
): Promise<Response | undefined> {
  const { c, login, services } = request;
  // Browsers say where a request comes from, and a page cannot forge that.
  if (["cross-site", "same-site"].includes(c.req.header("sec-fetch-site") ?? ""))
    return request.refuse("staleForm");
  let isForm = false;
  const limit = bodyLimit({ maxSize, onError: () => request.refuse("tooLarge") });
  const tooLarge = await limit(c, async () => {
    isForm = await request.readForm(maxSize);
  });
  if (!isForm) return tooLarge ?? request.refuse("badForm");
  const isStale = login && !services.logins.isFormToken(login, request.fields.token ?? "");
  return isStale ? request.refuse("staleForm") : undefined;
}

async function serve(request: DashboardRequest, route: Route): Promise<Response> {
  const { method, permission, maxBytes = usualMaxBytes } = route;
  if (permission !== "anyone") {
    const toSignIn = await checkLogin(request);
    if (toSignIn) return toSignIn;
    if (!request.login?.permissions.includes(permission)) return request.refuse("forbidden");
  }
  const refusal = method === "POST" ? await checkForm(request, maxBytes) : undefined;
  return refusal ?? route.handle(request);
}

/** An address typed with capitals or a final slash leads to its screen. */
async function serveUnknown(request: DashboardRequest): Promise<Response> {
  const { pathname, search } = request.url;
  const tidy = tidyPath(pathname);
  return tidy === pathname ? request.refuse("notFound") : request.c.redirect(tidy + search, 308);
}

export function routeScreens(
  screens: readonly Screen[],
  services: DashboardServices,
): Hono<HttpEnv> {
  const app = new Hono<HttpEnv>();
  const answerWith =
    (respond: Route["handle"], screen?: Screen): Handler<HttpEnv> =>
    async (c) => {
      const request = new DashboardRequest(c, services, screens, screen);
      const response = await respond(request).catch(async (err: unknown) => {
        services.log.error({ err }, "A dashboard request failed");
        // Without its database the dashboard can show no overview, and let nobody sign in.
        const fault = await services.database.findFault();
        if (!fault) return request.refuse("failed");
        const { language } = request;
        return request.refuseWith(
          describeProblem({ ...fault }, language, formatsOf(language)),
          503,
        );
      });
      response.headers.set("X-Robots-Tag", "noindex");
      response.headers.set("X-Frame-Options", "DENY");
      // The dashboard's addresses hold search terms, which no other site may learn.
      response.headers.set("Referrer-Policy", "no-referrer");
      return response;
    };

  for (const screen of screens) {
    for (const route of screen.routes) {
      const handler = answerWith((request) => serve(request, route), screen);
      app.on(route.method, route.path, handler);
    }
  }
  return app.all(
    "/admin/*",
    answerWith(async (request) => (await checkLogin(request)) ?? serveUnknown(request)),
  );
}
