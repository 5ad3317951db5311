import { randomUUID } from "node:crypto";
import type { IncomingMessage } from "node:http";
import type { Cookie } from "hono/utils/cookie";
import { isbot } from "isbot";
import type { PlanId } from "~/domain/catalogue/plans";
import { markedVariants } from "~/domain/experiments/run-marks";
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
  splitTestsCookie,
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

/**
 * A version 7 UUID, so that new visitors land together at the end of an index. Unlike
 * `timeOrderedId` it never counts on from the last one: knowing one id must not give away the next.
 */
export function newSessionId(): string {
  const now = Date.now();
  const high = Math.floor(now / 0x10000)
    .toString(16)
    .padStart(8, "0");
  const low = (now % 0x10000).toString(16).padStart(4, "0");
  return `${high}-${low}-7${randomUUID().slice(15)}`;
}

export function sessionIdOf(cookies: Cookie, sent?: unknown): string {
  return [sent, cookies[sessionCookie]].find(isUuid) ?? newSessionId();
}

/** The pattern is long and a few user agents make most requests, so their verdicts are kept. */
const botVerdicts = new Map<string, boolean>();
const maxVerdicts = 500;

export function isBot({ headers }: IncomingMessage): boolean {
  const userAgent = headers["user-agent"] ?? "bot";
  const known = botVerdicts.get(userAgent);
  if (known !== undefined) return known;
  if (botVerdicts.size >= maxVerdicts) botVerdicts.clear();
  const verdict = isbot(userAgent);
  botVerdicts.set(userAgent, verdict);
  return verdict;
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
  const { settings, experiments } = site();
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
  const marks = cookies[splitTestsCookie];
  // The marks are about the id in the cookie, and a sender may name another.
  if (marks && visitor.sessionId === cookies[sessionCookie]) {
    visitor.experiments = markedVariants(marks, experiments, visitor.sessionId);
  }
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
