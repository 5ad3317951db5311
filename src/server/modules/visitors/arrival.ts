import type { IncomingMessage } from "node:http";
import { type Cookie, parse } from "hono/utils/cookie";
import type { Settings } from "~/domain/settings/schema";
import type { Page } from "~/domain/site/page";
import type { Arrival } from "~/domain/visits/arrival";
import type { Attribution } from "~/domain/visits/attribution";
import { type SiteHosts, siteHosts } from "~/domain/visits/hosts";
import { attributionFromJson, touchCookies } from "~/domain/visits/visitor-cookies";

export interface Visit {
  settings: Settings;
  /** The page that the request is for. Without one, it is the page of ours that led here. */
  page?: Page;
}

export function cookiesOf({ headers }: IncomingMessage): Cookie {
  return headers.cookie ? parse(headers.cookie) : {};
}

export function knownAttribution(cookies: Cookie): Attribution | null {
  const first = cookies[touchCookies.first];
  return first ? attributionFromJson(first, cookies[touchCookies.last]) : null;
}

const hostsBySettings = new WeakMap<Settings, SiteHosts>();

/** What this request says about where its sender came from. */
export function arrivalOf(
  { url = "/", headers }: IncomingMessage,
  { settings, page }: Visit,
): Arrival {
  const hosts = hostsBySettings.get(settings) ?? siteHosts(settings);
  hostsBySettings.set(settings, hosts);
  return {
    address: URL.parse(`http://${headers.host}${url}`) ?? new URL("http://unknown"),
    referrer: headers.referer,
    userAgent: headers["user-agent"],
    page,
    hosts,
  };
}

const purposeHeaders = ["sec-purpose", "purpose", "x-purpose", "x-moz"];

/** The browser fetches the page in case it is wanted. In-app browsers call that a preview. */
export function isPrefetch({ headers }: IncomingMessage): boolean {
  return purposeHeaders.some(
    (name) => name in headers && /prefetch|preview/i.test(`${headers[name]}`),
  );
}
