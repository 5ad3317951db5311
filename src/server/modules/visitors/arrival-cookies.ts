import type { IncomingMessage } from "node:http";
import type { Settings } from "~/domain/settings/schema";
import { type Attribution, utmKeys, withArrival } from "~/domain/visits/attribution";
import { sessionCookie } from "~/domain/visits/visitor-cookies";
import { cookieLine, touchCookieLines } from "~/server/http/cookie-lines";
import { mayCount } from "./ad-consent";
import { arrivalOf, cookiesOf, knownAttribution, type Visit } from "./arrival";
import { sessionIdOf } from "./identify-visitor";

const mostRemembered = 200;

/** All newcomers from one ad get the same touch cookies, so those are worked out once. */
const newcomers = new WeakMap<Settings, Map<string, string[]>>();

function newTouches(request: IncomingMessage, visit: Visit, known: Attribution | null): string[] {
  const arrival = arrivalOf(request, visit, known);
  if (arrival.source === "direct" && !utmKeys.some((key) => arrival[key])) return [];
  const attribution = withArrival(known, arrival);
  return attribution === known ? [] : touchCookieLines(attribution);
}

function newcomerTouches(request: IncomingMessage, visit: Visit): string[] {
  const { url = "", headers } = request;
  // The click id is all that differs between them, and no touch holds it.
  const key = `${headers.host} ${headers.referer} ${url.replace(/&(fb|tt|g|tw)clid=[^&#]*/, "")}`;
  const remembered = newcomers.get(visit.settings) ?? new Map<string, string[]>();
  let lines = remembered.get(key);
  if (!lines) {
    if (remembered.size >= mostRemembered) remembered.clear();
    lines = newTouches(request, visit, null);
    newcomers.set(visit.settings, remembered.set(key, lines));
  }
  return lines;
}

/**
 * The cookies for a page view that brings a new campaign or outside referrer, so that a visitor
 * without scripts keeps it.
 */
export function arrivalCookies(request: IncomingMessage, visit: Visit): string[] | undefined {
  if (!request.headers.referer && !request.url?.includes("utm_")) return undefined;
  const cookies = cookiesOf(request);
  if (!mayCount(cookies, visit.settings)) return undefined;
  const known = knownAttribution(cookies);
  const touches = known ? newTouches(request, visit, known) : newcomerTouches(request, visit);
  return touches.length > 0
    ? [cookieLine(sessionCookie, sessionIdOf(cookies)), ...touches]
    : undefined;
}
