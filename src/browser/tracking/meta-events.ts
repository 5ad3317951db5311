import type { PixelEvent } from "~/domain/ads/pixel-events";
import { currentPage } from "./current-page";
import { withPixels } from "./pixels";

export function isFacebookChallenge(): boolean {
  return currentPage().events?.flow === "challengefb";
}

export function tellMeta(...events: PixelEvent[]): void {
  withPixels((pixels) => events.forEach(pixels.meta));
}
