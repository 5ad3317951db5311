import { useCallback, useEffect, useState } from "react";
import { track } from "~/browser/tracking/analytics";
import { readStored, store } from "~/browser/tracking/storage";
import { watched } from "~/browser/tracking/video-events";
import type { OnProgress } from "~/site/features/video/video-view";

export const unlocksAt = 80;

const storageKey = "vslUnlocked";

export interface OfferLock {
  /** Where the player is, in whole percents. */
  progress: number;
  unlocked: boolean;
  onProgress: OnProgress;
}

/** Once open, the lock stays open: through rewinding, replaying and reloading. */
export function useOfferLock(): OfferLock {
  const [progress, setProgress] = useState(0);
  const [unlocked, setUnlocked] = useState(false);

  useEffect(() => {
    if (!unlocked) return setUnlocked(readStored(storageKey) === "true");
    store(storageKey, "true");
    track("vsl_dual_offer_shown", watched());
  }, [unlocked]);

  const onProgress = useCallback((percent: number): void => {
    setProgress(Math.floor(percent));
    if (percent >= unlocksAt) setUnlocked(true);
  }, []);

  return { progress, unlocked, onProgress };
}
