import { isGranted } from "./consent";
import { currentPlan } from "./current-page";
import type { Pixels } from "./pixels-loaded";

let loading: Promise<Pixels | undefined> | undefined;

export function hasPixels(): boolean {
  return isGranted() && Object.keys(currentPlan().pixels).length > 0;
}

/** Nothing happens without consent: not even our own pixel code is fetched. */
export function withPixels(use: (pixels: Pixels) => void): void {
  if (!hasPixels()) return;
  loading ??= import("./pixels-loaded")
    .then(({ loadPixels }) => loadPixels())
    .catch(() => undefined);
  withLoadedPixels((pixels) => isGranted() && use(pixels));
}

/** A blocked or broken pixel is no concern of the visitor's. */
export function withLoadedPixels(use: (pixels: Pixels) => unknown): void {
  loading?.then((pixels) => pixels && use(pixels)).catch(() => undefined);
}
