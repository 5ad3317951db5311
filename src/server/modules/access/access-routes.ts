import { Hono } from "hono";
import type { ContentfulStatusCode } from "hono/utils/http-status";
import type { Access, AccessVerdict } from "~/domain/site/access";
import { type PageRow, pageRows } from "~/domain/site/routes";
import type { Services } from "~/server/http/services";
import { notFound } from "~/server/modules/pages/page-routes";
import { arrivalCookies } from "~/server/modules/visitors/arrival-cookies";
import type { HeaderValues, HttpContext, HttpEnv } from "~/server/platform/http/context";
import { networkAddress } from "~/server/platform/http/network-address";
import { sendOnce } from "~/server/platform/http/prepared-reply";
import { refuse } from "~/server/platform/http/refusals";
import {
  readFormFields,
  readJsonObject,
  withinSizeLimit,
} from "~/server/platform/http/request-body";
import { safeDefaults } from "~/server/platform/http/security-headers";
import { readAccessCookie, writeAccessCookie } from "./access-cookies";

const gatedPaths = pageRows.filter((row) => row.template === "signals").map((row) => row.path);

const statuses: Record<AccessVerdict["status"], ContentfulStatusCode> = {
  granted: 200,
  wrong: 403,
  empty: 422,
  locked: 429,
  failed: 503,
};

function retryAfter(verdict: AccessVerdict): HeaderValues {
  return verdict.status === "locked" ? { "Retry-After": String(verdict.waitSeconds) } : {};
}

async function tryCode(c: HttpContext, services: Services, code: unknown): Promise<AccessVerdict> {
  const { access, environment, settings, log } = services;
  try {
    const address = networkAddress(c, environment.trustedProxies);
    const verdict = await access.attempt(address, typeof code === "string" ? code : "");
    if (verdict.status === "granted") {
      writeAccessCookie(c, settings(), "access_pass", await access.pass());
    }
    return verdict;
  } catch (err) {
    log.error({ err }, "An access code could not be checked");
    return { status: "failed" };
  }
}

/** Undefined for a visitor who gets the gate as everyone sees it. */
async function accessOf(c: HttpContext, services: Services): Promise<Access | undefined> {
  const { access, environment } = services;
  const pass = readAccessCookie(c, "access_pass");
  if (pass && (await access.admits(pass))) {
    return { status: readAccessCookie(c, "access_granted") ? "granted" : "admitted" };
  }
  return access.lockoutOf(networkAddress(c, environment.trustedProxies));
}

async function getPersonalPage(
  c: HttpContext,
  services: Services,
  row: PageRow,
): Promise<Response | undefined> {
  const access = await accessOf(c, services);
  if (!access) return undefined;
  const settings = services.settings();
  const cookies = arrivalCookies(c.env.incoming, { settings, row });
  if (cookies) c.env.outgoing.setHeader("Set-Cookie", cookies);
  if (access.status === "granted") writeAccessCookie(c, settings, "access_granted", "");
  return sendOnce(c, await services.pages.personal(row, { access }));
}

/** Answers in place, so that the offer also opens in a browser that keeps no cookies. */
async function postCodeForm(c: HttpContext, services: Services, row: PageRow): Promise<Response> {
  const fields = await readFormFields(c);
  if (!fields) {
    return refuse(c, 400, "malformed_form", "The body must be a form. JSON goes to /api/access.");
  }
  const access = await tryCode(c, services, fields.code);
  const page = await services.pages.personal(row, { access });
  return sendOnce(c, {
    status: Math.max(statuses[access.status], page.status),
    headers: { ...page.headers, ...retryAfter(access) },
    body: page.body,
  });
}

async function postCode(c: HttpContext, services: Services): Promise<Response> {
  if (!gatedPaths.some((path) => services.pages.find(path))) return notFound(c, services);
  const body = await readJsonObject(c);
  if (!body) return refuse(c, 400, "malformed_json", "The body must be a JSON object.");
  const verdict = await tryCode(c, services, body.code);
  if (verdict.status === "granted") {
    writeAccessCookie(c, services.settings(), "access_granted", "1");
  }
  return c.json(verdict, statuses[verdict.status], retryAfter(verdict));
}

/** Comes before the page cache, and leaves to it every visitor without a pass or a lockout. */
export function accessRoutes(services: Services): Hono<HttpEnv> {
  const routes = new Hono<HttpEnv>();
  const defaults = safeDefaults(services.settings);
  routes.post("/api/access", defaults, withinSizeLimit, (c) => postCode(c, services));
  for (const path of gatedPaths) {
    routes.get(path, async (c, next) => {
      const row = services.pages.find(path);
      return (row && (await getPersonalPage(c, services, row))) ?? next();
    });
    routes.post(path, defaults, withinSizeLimit, (c) => {
      const row = services.pages.find(path);
      return row ? postCodeForm(c, services, row) : notFound(c, services);
    });
  }
  return routes;
}
