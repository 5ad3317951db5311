import { randomUUID } from "node:crypto";
import type { IncomingMessage } from "node:http";
import type { Cookie } from "hono/utils/cookie";
import { isbot } from "isbot";
import type { PlanId } from "~/domain/catalogue/plans";
import { findRow, type PageRow } from "~/domain/site/routes";
import { readAttribution, withArrival } from "~/domain/visits/attribution";
import { consentCookie, readConsent } from "~/domain/visits/consent";
import {
  checkoutCookie,
  checkoutCookieSeconds,
  isUuid,
  sessionCookie,
} from "~/domain/visits/visitor-cookies";
import { cookieLine, visitorCookies } from "~/server/http/cookie-lines";
import type { Services } from "~/server/http/services";
import type { HttpContext } from "~/server/platform/http/context";
import { networkAddress } from "~/server/platform/http/network-address";
import { adMatchOf, mayCount } from "./ad-consent";
import { addressIn, arrivalOf, cookiesOf, knownAttribution } from "./arrival";
import type { Visitor } from "./visitor";

export function sessionIdOf(cookies: Cookie, sent?: unknown): string {
  return [sent, cookies[sessionCookie]].find(isUuid) ?? randomUUID();
}

export function isBot({ headers }: IncomingMessage): boolean {
  return isbot(headers["user-agent"] ?? "bot");
}

/** The page of ours that a request came from. */
export function pageOf(c: HttpContext): PageRow | undefined {
  return findRow(addressIn(c.env.incoming.headers.referer)?.pathname ?? "");
}

/** Works out who is posting or clicking, and has the reply set their cookies. */
export function identifyVisitor(
  c: HttpContext,
  { settings, environment, pages }: Services,
  { row, body, checkout }: { row?: PageRow; body?: Record<string, unknown>; checkout?: PlanId },
): Visitor {
  const { incoming, outgoing } = c.env;
  const cookies = cookiesOf(incoming);
  let attribution = readAttribution(body?.attribution);
  if (!attribution) {
    const known = knownAttribution(cookies);
    attribution = withArrival(known, arrivalOf(incoming, { settings: settings(), row }, known));
  }
  const consent = readConsent(cookies[consentCookie]);
  const visitor: Visitor = {
    sessionId: sessionIdOf(cookies, body?.sessionId),
    attribution,
    consent,
  };
  if (consent?.granted) {
    visitor.adMatch = adMatchOf(incoming, cookies, {
      address: networkAddress(c, environment.trustedProxies),
      url: pages.origin() + ((row ?? pageOf(c))?.path ?? "/"),
    });
  }

  if (mayCount(cookies, settings())) {
    const marked = checkout ? [cookieLine(checkoutCookie, checkout, checkoutCookieSeconds)] : [];
    outgoing.setHeader("Set-Cookie", [...visitorCookies(visitor), ...marked]);
  } else if (row) {
    // Not for counting: it joins a lead to their own answers and checkout.
    outgoing.setHeader("Set-Cookie", cookieLine(sessionCookie, visitor.sessionId));
  }
  return visitor;
}
