import { createHash } from "node:crypto";
import { type AdPlatform, adPlatforms, type PixelIds } from "~/domain/ads/ad-platforms";
import type { Settings } from "~/domain/settings/schema";
import { parseVideoSource, type VideoHost } from "~/domain/site/video-source";

/** Where each pixel reports to, besides the host of its script. */
const beaconOrigins: Record<AdPlatform, string> = {
  meta: "https://www.facebook.com",
  tiktok: "https://analytics-ipv6.tiktokw.us",
};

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

/** What the pixels that are set may reach. A host that the operator added may be used in any way. */
function pixelOrigins(
  { tracking }: Settings,
  pixelIds: PixelIds,
): Record<"scripts" | "beacons" | "forms", string[]> {
  const platforms = adPlatforms.filter((platform) => pixelIds[platform]);
  const added = platforms.flatMap((platform) => tracking[platform].hosts);
  const scripts = platforms.map((platform) => new URL(tracking[platform].scriptUrl).origin);
  return {
    scripts: [...scripts, ...added],
    beacons: [...scripts, ...platforms.map((platform) => beaconOrigins[platform]), ...added],
    // In Chrome, Meta posts an event that is too long for an address as a form into a hidden frame.
    forms: [...(pixelIds.meta ? [beaconOrigins.meta] : []), ...added],
  };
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
  const { scripts, beacons, forms } = pixelOrigins(settings, pixelIds);
  return {
    "default-src": ["'self'"],
    "script-src": ["'self'", ...inlineScriptHashes(html), ...scripts],
    "connect-src": ["'self'", ...beacons, ...addresses(webhooks).map(({ origin }) => origin)],
    "style-src": ["'self'", "'unsafe-inline'"],
    "img-src": ["'self'", "data:", ...beacons],
    "font-src": ["'self'", "data:"],
    "frame-src": [...videoOrigins(settings, ["youtube", "vimeo"]), ...forms],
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
  const { forms } = pixelOrigins(settings, pixelIds);
  return serialize({
    ...pageDirectives(html, settings, pixelIds),
    "form-action": ["'self'", ...checkoutOrigins(settings), ...forms],
    "frame-ancestors": ["'self'"],
  });
}

/** The policy for a meta tag. Our forms may not post: a file host would refuse, and the input be lost. */
export function exportedPolicy(
  html: string,
  settings: Settings,
  pixelIds: PixelIds,
  webhooks: string[],
): string {
  return serialize({
    ...pageDirectives(html, settings, pixelIds, webhooks),
    "form-action": pixelOrigins(settings, pixelIds).forms,
  });
}
