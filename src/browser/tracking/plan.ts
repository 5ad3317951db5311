import type { TrackingPlan } from "~/domain/ads/tracking-plan";

/** From the page's head, so that it is known before React has started. */
export function currentPlan(): TrackingPlan {
  const written = document.querySelector<HTMLMetaElement>("meta[name=tracking]")?.content;
  return written ? JSON.parse(written) : { countingNeedsConsent: false, pixels: {} };
}
