import { Hono } from "hono";
import { bodyLimit } from "hono/body-limit";
import { spendLimits } from "~/domain/reports/spend";
import type { Services } from "~/server/http/services";
import { tidyPath } from "~/server/modules/pages";
import type { HttpContext, HttpEnv } from "~/server/platform/http/context";
import { AdminRequest } from "./admin-request";
import { showSignIn, signIn } from "./handlers/sign-in";
import { adminRoutes, signInPath } from "./route-table";

/** A spend file in base64, percent-encoded, with room to spare. */
const mostFormBytes = 2 * spendLimits.fileBytes;
const mostSignInBytes = 16_000;

/** Browsers say where a request comes from, and a page cannot forge that. */
function comesFromElsewhere(c: HttpContext): boolean {
  return ["cross-site", "same-site"].includes(c.req.header("sec-fetch-site") ?? "");
}

/** Reads a post into the request, or returns the reason not to. */
async function takeForm(request: AdminRequest, maxSize: number): Promise<Response | undefined> {
  if (comesFromElsewhere(request.c)) return request.refuse("staleForm");
  let isForm = false;
  const limit = bodyLimit({ maxSize, onError: () => request.refuse("tooLarge") });
  const tooLarge = await limit(request.c, async () => {
    isForm = await request.readForm();
  });
  return tooLarge ?? (isForm ? undefined : request.refuse("badForm"));
}

async function answer(request: AdminRequest): Promise<Response> {
  const { c, url, services } = request;
  const isPost = c.req.method === "POST";
  if (url.pathname === signInPath) {
    return isPost
      ? ((await takeForm(request, mostSignInBytes)) ?? signIn(request))
      : showSignIn(request);
  }

  // Before any route is looked up, so that a new one cannot be left open.
  const token = request.cookie("admin_login");
  if (!token || !(await services.admin.logins.isActive(token))) {
    const next = isPost || url.pathname + url.search === "/admin" ? "" : url.pathname + url.search;
    return c.redirect(signInPath + (next && `?${new URLSearchParams({ next })}`), 303);
  }
  request.login = token;

  const method = c.req.method === "HEAD" ? "GET" : c.req.method;
  const route = adminRoutes.find(
    (row) => row.method === method && row.path === tidyPath(url.pathname),
  );
  if (!route) return request.refuse("notFound");
  if (isPost) {
    const refusal = await takeForm(request, mostFormBytes);
    if (refusal) return refusal;
    const isOurs = services.admin.logins.isFormToken(token, request.fields.token ?? "");
    if (!isOurs) return request.refuse("staleForm");
  }
  return route.handle(request);
}

export function dashboard(services: Services): Hono<HttpEnv> {
  return new Hono<HttpEnv>().all("/admin/*", async (c) => {
    const request = new AdminRequest(c, services);
    const response = await answer(request).catch((err: unknown) => {
      services.log.error({ err }, "A dashboard request failed");
      return request.refuse("failed");
    });
    response.headers.set("X-Robots-Tag", "noindex");
    response.headers.set("X-Frame-Options", "DENY");
    // Addresses here hold search terms.
    response.headers.set("Referrer-Policy", "no-referrer");
    return response;
  });
}
