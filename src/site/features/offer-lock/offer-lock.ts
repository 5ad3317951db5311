// The video, its bar, the buttons and the offer are separate islands, so their state lives here.

import { useSyncExternalStore } from "react";
import { readStored, store } from "~/browser/tracking/storage";

export const unlocksAt = 80;
export const offerAnchor = "dual-offer";
const storageKey = "vslUnlocked";

export interface OfferLock {
  /** Where the player is, in whole percents. */
  progress: number;
  unlocked: boolean;
}

const locked: OfferLock = { progress: 0, unlocked: false };
const listeners = new Set<() => void>();
let lock: OfferLock | undefined;

function currentLock(): OfferLock {
  lock ??= { progress: 0, unlocked: readStored(storageKey) === "true" };
  return lock;
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** Once open, the lock stays open: through rewinding, replaying and reloading. */
export function reportProgress(percent: number): void {
  const { unlocked } = currentLock();
  lock = { progress: Math.floor(percent), unlocked: unlocked || percent >= unlocksAt };
  if (lock.unlocked && !unlocked) store(storageKey, "true");
  for (const listener of listeners) listener();
}

export function useOfferLock(): OfferLock {
  return useSyncExternalStore(subscribe, currentLock, () => locked);
}
