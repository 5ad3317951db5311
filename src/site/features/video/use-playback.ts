import { useEffect, useEffectEvent, useState } from "react";

export const secondsPerSlide = 7;
const tickMs = 250;

/** Is told how far playback has come, from 0 to 100. */
export type OnProgress = (percent: number) => void;

export interface Playback {
  state: "waiting" | "playing" | "paused" | "ended";
  /** From 0 to 100. */
  percent: number;
  toggle: () => void;
}

/** A clock that plays, pauses and starts over, and stands still while the tab is hidden. */
export function usePlayback(durationMs: number, onProgress: OnProgress): Playback {
  const [elapsedMs, setElapsedMs] = useState(0);
  const [wanted, setWanted] = useState<"waiting" | "playing" | "paused">("waiting");
  const state = elapsedMs >= durationMs ? "ended" : wanted;
  const percent = (elapsedMs / durationMs) * 100;
  const report = useEffectEvent((reached: number) => onProgress(reached));

  useEffect(() => {
    report(percent);
  }, [percent]);

  useEffect(() => {
    if (state !== "playing") return;
    const timer = setInterval(() => {
      if (!document.hidden) setElapsedMs((before) => Math.min(durationMs, before + tickMs));
    }, tickMs);
    return () => clearInterval(timer);
  }, [state, durationMs]);

  function toggle(): void {
    if (state === "ended") setElapsedMs(0);
    setWanted(state === "playing" ? "paused" : "playing");
  }

  return { state, percent, toggle };
}
