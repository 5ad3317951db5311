import { createHash } from "node:crypto";
import { adPlatforms, type PixelIds } from "~/domain/ads/ad-platforms";
import type { Settings } from "~/domain/settings/schema";
import { parseVideoSource, type VideoHost } from "~/domain/site/video-source";

const metaBeacons = "https://www.facebook.com";

function inlineScriptHashes(html: string): string[] {
  return [...html.matchAll(/<script\b[^>]*>(.*?)<\/script>/gs)]
    .map(([, script = ""]) => script)
    .filter((script) => script !== "")
    .map((script) => `'sha256-${createHash("sha256").update(script).digest("base64")}'`);
}

function addresses(links: (string | undefined)[]): URL[] {
  return links.filter((link) => link !== undefined).map((link) => new URL(link));
}

function checkoutOrigins(settings: Settings): string[] {
  const links = Object.values(settings.markets)
    .flatMap((market) => Object.values(market.plans))
    .flatMap((plan) => [plan.checkout, plan.paypal, plan.nextCheckout, plan.nextPaypal]);
  return addresses(links).map((link) => link.origin);
}

function videoOrigins(settings: Settings, hosts: VideoHost[]): string[] {
  return addresses(Object.values(settings.videos))
    .flatMap((address) => parseVideoSource(address.href) ?? [])
    .filter(({ host }) => hosts.includes(host))
    .map(({ src }) => new URL(src).origin);
}

type Directives = Record<string, string[]>;

function serialize(directives: Directives): string {
  return Object.entries(directives)
    .map(([name, sources]) => `${name} ${[...new Set(sources)].join(" ") || "'none'"}`)
    .join("; ");
}

/** A page's own inline scripts, and the outside hosts that the settings name. */
function pageDirectives(
  html: string,
  settings: Settings,
  pixelIds: PixelIds,
  webhooks: string[] = [],
): Directives {
  const scripts = addresses(
    adPlatforms.map((platform) => pixelIds[platform] && settings.tracking[platform].scriptUrl),
  ).map(({ origin }) => origin);
  const beacons = [...scripts, ...(pixelIds.meta ? [metaBeacons] : [])];
  return {
    "default-src": ["'self'"],
    "script-src": ["'self'", ...inlineScriptHashes(html), ...scripts],
    "connect-src": ["'self'", ...beacons, ...addresses(webhooks).map(({ origin }) => origin)],
    "style-src": ["'self'", "'unsafe-inline'"],
    "img-src": ["'self'", "data:", ...beacons],
    "font-src": ["'self'", "data:"],
    "frame-src": videoOrigins(settings, ["youtube", "vimeo"]),
    "media-src": videoOrigins(settings, ["file"]),
    "base-uri": [],
    "object-src": [],
  };
}

export function contentSecurityPolicy(
  html: string,
  settings: Settings,
  pixelIds: PixelIds = {},
): string {
  return serialize({
    ...pageDirectives(html, settings, pixelIds),
    "form-action": ["'self'", ...checkoutOrigins(settings)],
    "frame-ancestors": ["'self'"],
  });
}

/** The policy for a meta tag. No form may post: a file host would refuse it, and what was typed would be gone. */
export function exportedPolicy(
  html: string,
  settings: Settings,
  pixelIds: PixelIds,
  webhooks: string[],
): string {
  return serialize({ ...pageDirectives(html, settings, pixelIds, webhooks), "form-action": [] });
}
