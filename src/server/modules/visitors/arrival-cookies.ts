import { generateCookie } from "hono/cookie";
import type { Settings } from "~/domain/settings/schema";
import { utmKeys, withArrival } from "~/domain/visits/attribution";
import { affiliateCookie } from "~/domain/visits/visitor-cookies";
import type { HttpContext } from "~/server/platform/http/context";
import { mayCount } from "./ad-consent";
import { arrivalOf, cookiesOf, knownAttribution, type Visit } from "./arrival";
import { visitorCookies } from "./cookie-lines";
import { sessionIdOf } from "./identify-visitor";

/**
 * Sets the cookies for a page view that brings a new campaign or outside referrer, so that a
 * visitor without scripts keeps it.
 */
export function rememberArrival(c: HttpContext, visit: Visit): void {
  const { incoming, outgoing } = c.env;
  if (!incoming.headers.referer && !incoming.url?.includes("utm_")) return;
  const cookies = cookiesOf(incoming);
  if (!mayCount(cookies, visit.settings)) return;
  const known = knownAttribution(cookies);
  const arrival = arrivalOf(incoming, visit, known);
  if (arrival.source === "direct" && !utmKeys.some((key) => arrival[key])) return;
  const attribution = withArrival(known, arrival);
  if (attribution === known) return;
  outgoing.appendHeader(
    "Set-Cookie",
    visitorCookies({ sessionId: sessionIdOf(cookies), attribution }),
  );
}

/** An affiliate's page marks the visit, whichever page the visitor then buys on. */
export function rememberAffiliate(c: HttpContext, settings: Settings): void {
  if (!mayCount(cookiesOf(c.env.incoming), settings)) return;
  c.env.outgoing.appendHeader(
    "Set-Cookie",
    generateCookie(affiliateCookie, "1", { path: "/", sameSite: "Lax" }),
  );
}
