import type { IncomingMessage } from "node:http";
import { type Cookie, parse } from "hono/utils/cookie";
import type { Settings } from "~/domain/settings/schema";
import type { Page } from "~/domain/site/page";
import { type Attribution, type Touch, touchFrom, utmKeys } from "~/domain/visits/attribution";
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

/** What this request says about where its sender came from. */
export function arrivalOf(
  { url = "/", headers }: IncomingMessage,
  { settings, page }: Visit,
  known: Attribution | null,
): Touch {
  const target = page ? page.path + url.replace(/^[^?]*/, "") : url;
  const address = URL.parse(`http://${headers.host}${target}`) ?? new URL("http://unknown");
  const from = URL.parse(headers.referer ?? "");
  // A buyer reaches the thank-you page from the checkout, which is not what brought them.
  if (!from || page?.role === "thank-you") return touchFrom(address, null);

  const ownHosts = [address.hostname, settings.publicUrl && new URL(settings.publicUrl).hostname];
  if (!ownHosts.includes(from.hostname)) return touchFrom(address, from);

  // With no cookie to go by, the address of our previous page may still name the campaign.
  if (!known && !utmKeys.some((key) => address.searchParams.has(key))) {
    address.search = from.search;
    if (!page) address.pathname = from.pathname;
  }
  return touchFrom(address, null);
}
