import { randomUUID } from "node:crypto";
import type { IncomingMessage } from "node:http";
import type { Cookie } from "hono/utils/cookie";
import { isbot } from "isbot";
import type { PlanId } from "~/domain/catalogue/plans";
import type { Page } from "~/domain/site/page";
import type { Site } from "~/domain/site/site";
import { withArrival } from "~/domain/visits/arrival";
import { readAttribution } from "~/domain/visits/attribution";
import { consentCookie, readConsent } from "~/domain/visits/consent";
import {
  checkoutCookie,
  checkoutCookieSeconds,
  isUuid,
  sessionCookie,
} from "~/domain/visits/visitor-cookies";
import type { Environment } from "~/server/platform/environment";
import type { HttpContext } from "~/server/platform/http/context";
import { networkAddress } from "~/server/platform/http/network-address";
import { adMatchOf, mayCount } from "./ad-consent";
import { arrivalOf, cookiesOf, knownAttribution } from "./arrival";
import { cookieLine, visitorCookies } from "./cookie-lines";
import type { Visitor } from "./visitor";

export interface VisitorDependencies {
  environment: Environment;
  site: () => Site;
  /** The public address, without a trailing slash. */
  origin: () => string;
}

export function sessionIdOf(cookies: Cookie, sent?: unknown): string {
  return [sent, cookies[sessionCookie]].find(isUuid) ?? randomUUID();
}

export function isBot({ headers }: IncomingMessage): boolean {
  return isbot(headers["user-agent"] ?? "bot");
}

/** The page of ours that a request came from. */
export function referringPage(c: HttpContext, site: Site): Page | undefined {
  return site.findAny(URL.parse(c.env.incoming.headers.referer ?? "")?.pathname ?? "");
}

/** Works out who is posting or clicking, and sets their cookies on the response. */
export function identifyVisitor(
  c: HttpContext,
  { environment, site, origin }: VisitorDependencies,
  { page, body, checkout }: { page?: Page; body?: Record<string, unknown>; checkout?: PlanId },
): Visitor {
  const { incoming, outgoing } = c.env;
  const { settings } = site();
  const cookies = cookiesOf(incoming);
  const attribution =
    readAttribution(body?.attribution) ??
    withArrival(knownAttribution(cookies), arrivalOf(incoming, { settings, page }));
  const consent = readConsent(cookies[consentCookie]);
  const visitor: Visitor = {
    sessionId: sessionIdOf(cookies, body?.sessionId),
    attribution,
    consent,
  };
  if (consent?.granted && !isBot(incoming)) {
    visitor.adMatch = adMatchOf(incoming, cookies, {
      address: networkAddress(c, environment.trustedProxies),
      url: origin() + ((page ?? referringPage(c, site()))?.path ?? "/"),
    });
  }

  if (mayCount(cookies, settings)) {
    const marked = checkout ? [cookieLine(checkoutCookie, checkout, checkoutCookieSeconds)] : [];
    outgoing.setHeader("Set-Cookie", [...visitorCookies(visitor), ...marked]);
  } else if (page) {
    // This cookie needs no consent: it only joins a lead to their own answers and checkout.
    outgoing.setHeader("Set-Cookie", cookieLine(sessionCookie, visitor.sessionId));
  }
  return visitor;
}
