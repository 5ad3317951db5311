import type { IncomingMessage } from "node:http";
import { type Cookie, parse } from "hono/utils/cookie";
import type { Settings } from "~/domain/settings/schema";
import type { PageRow } from "~/domain/site/routes";
import { type Attribution, type Touch, touchFrom, utmKeys } from "~/domain/visits/attribution";
import { attributionFromJson, touchCookies } from "~/domain/visits/visitor-cookies";

export interface Visit {
  settings: Settings;
  /** The page that the request is for. Without one, it is the page of ours that led here. */
  row?: PageRow;
}

export function cookiesOf({ headers }: IncomingMessage): Cookie {
  return headers.cookie ? parse(headers.cookie) : {};
}

export function addressIn(text: string | undefined): URL | undefined {
  if (!text) return undefined;
  try {
    return new URL(text);
  } catch {
    return undefined;
  }
}

export function knownAttribution(cookies: Cookie): Attribution | null {
  const first = cookies[touchCookies.first];
  return first ? attributionFromJson(first, cookies[touchCookies.last]) : null;
}

/** What this request says about where its sender came from. */
export function arrivalOf(
  { url = "/", headers }: IncomingMessage,
  { settings, row }: Visit,
  known: Attribution | null,
): Touch {
  const target = row ? row.path + url.replace(/^[^?]*/, "") : url;
  const page = addressIn(`http://${headers.host}${target}`) ?? new URL("http://unknown");
  const from = addressIn(headers.referer);
  // A buyer reaches the thank-you page from the checkout, which is not what brought them.
  if (!from || row?.template === "thank-you") return touchFrom(page, null);

  const ownHosts = [page.hostname, addressIn(settings.publicUrl)?.hostname];
  if (!ownHosts.includes(from.hostname)) return touchFrom(page, from);

  // With no cookie to go by, the address of our previous page may still name the campaign.
  if (!known && !utmKeys.some((key) => page.searchParams.has(key))) {
    page.search = from.search;
    if (!row) page.pathname = from.pathname;
  }
  return touchFrom(page, null);
}
