import type { IncomingMessage } from "node:http";
import { isIP } from "node:net";
import type { Cookie } from "hono/utils/cookie";
import type { Settings } from "~/domain/settings/schema";
import { adCookies, consentCookie, readConsent } from "~/domain/visits/consent";
import type { AdMatch } from "./visitor";

const valueLimit = 1000;

export function mayCount(cookies: Cookie, { tracking }: Settings): boolean {
  return !tracking.countingNeedsConsent || readConsent(cookies[consentCookie])?.granted === true;
}

/** Call this only for a visitor who has consented. */
export function adMatchOf(
  { headers }: IncomingMessage,
  cookies: Cookie,
  { address, url }: { address: string; url: string },
): AdMatch {
  const ids = Object.entries(adCookies).map(([id, name]) => [
    id,
    cookies[name]?.slice(0, valueLimit),
  ]);
  return {
    ...Object.fromEntries(ids),
    ip: isIP(address) ? address : undefined,
    userAgent: (headers["user-agent"] ?? "unknown").slice(0, valueLimit),
    url,
  };
}
