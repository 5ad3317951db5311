import { generateCookie } from "hono/cookie";
import type { Settings } from "~/domain/settings/schema";
import { withArrival } from "~/domain/visits/arrival";
import { tagKeys } from "~/domain/visits/attribution";
import { affiliateCookie } from "~/domain/visits/visitor-cookies";
import type { HttpContext } from "~/server/platform/http/context";
import { mayCount } from "./ad-consent";
import { arrivalOf, cookiesOf, isPrefetch, knownAttribution, type Visit } from "./arrival";
import { visitorCookies } from "./cookie-lines";
import { sessionIdOf } from "./identify-visitor";

/**
 * Sets the cookies for a page view that brings a new campaign or outside referrer, so that a
 * visitor without scripts keeps it. Returns the id that it set with them.
 */
export function rememberArrival(c: HttpContext, visit: Visit): string | undefined {
  const { incoming, outgoing } = c.env;
  if (!incoming.headers.referer && !incoming.url?.includes("?")) return;
  const cookies = cookiesOf(incoming);
  if (isPrefetch(incoming) || !mayCount(cookies, visit.settings)) return;
  const known = knownAttribution(cookies);
  const attribution = withArrival(known, arrivalOf(incoming, visit));
  const { last } = attribution;
  if (attribution === known) return;
  if (last.source === "direct" && !tagKeys.some((key) => last[key])) return;
  const sessionId = sessionIdOf(cookies);
  outgoing.appendHeader("Set-Cookie", visitorCookies({ sessionId, attribution }));
  return sessionId;
}

/** An affiliate's page marks the visit, whichever page the visitor then buys on. */
export function rememberAffiliate(c: HttpContext, settings: Settings): void {
  const { incoming } = c.env;
  if (isPrefetch(incoming) || !mayCount(cookiesOf(incoming), settings)) return;
  c.env.outgoing.appendHeader(
    "Set-Cookie",
    generateCookie(affiliateCookie, "1", { path: "/", sameSite: "Lax" }),
  );
}
