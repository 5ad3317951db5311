import type { Settings } from "~/domain/settings/schema";
import { type AdPlatform, adPlatforms, type PixelIds } from "./ad-platforms";

/** What the browser is told about tracking. It holds no token. */
export interface TrackingPlan {
  countingNeedsConsent: boolean;
  pixels: Partial<Record<AdPlatform, { id: string; script: string }>>;
}

export function trackingPlan(settings: Settings, pixelIds: PixelIds): TrackingPlan {
  const pixels = adPlatforms.flatMap((platform) => {
    const id = pixelIds[platform];
    return id ? [[platform, { id, script: settings.tracking[platform].scriptUrl }]] : [];
  });
  return {
    countingNeedsConsent: settings.tracking.countingNeedsConsent,
    pixels: Object.fromEntries(pixels),
  };
}

/** A video asks on its own poster, so it never calls for the banner. */
export function needsConsent({ countingNeedsConsent, pixels }: TrackingPlan): boolean {
  return countingNeedsConsent || Object.keys(pixels).length > 0;
}
