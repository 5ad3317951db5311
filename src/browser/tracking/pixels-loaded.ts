import { conversionNames } from "~/domain/ads/ad-platforms";
import type { PixelEvent } from "~/domain/ads/pixel-events";
import { currentPlan } from "./current-page";
import { loadMeta, loadTikTok } from "./pixel-queues";

export interface Pixels {
  allow(granted: boolean): void;
  /** The server's copy carries the same `id`. */
  lead(id: string, platforms: { meta: boolean }): void;
  checkout(id: string): void;
  meta(event: PixelEvent): void;
}

export function loadPixels(): Pixels {
  const { meta, tiktok } = currentPlan().pixels;
  const fbq = meta && loadMeta(meta.id, meta.script);
  const ttq = tiktok && loadTikTok(tiktok.id, tiktok.script);
  fbq?.("track", "PageView");
  ttq?.("page");

  return {
    allow(granted): void {
      fbq?.("consent", granted ? "grant" : "revoke");
      ttq?.(granted ? "grantConsent" : "revokeConsent");
    },
    lead(id, platforms): void {
      if (platforms.meta)
        fbq?.("track", conversionNames.meta.lead, { status: "submitted" }, { eventID: id });
      ttq?.("track", conversionNames.tiktok.lead, {}, { event_id: id });
    },
    checkout(id): void {
      fbq?.("track", conversionNames.meta.checkout, {}, { eventID: id });
      ttq?.("track", conversionNames.tiktok.checkout, {}, { event_id: id });
    },
    meta({ name, data, id }): void {
      fbq?.(
        name === "Lead" ? "track" : "trackCustom",
        name,
        data,
        ...(id ? [{ eventID: id }] : []),
      );
    },
  };
}
