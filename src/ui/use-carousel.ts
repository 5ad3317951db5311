import { type RefObject, useCallback, useEffect, useRef, useState } from "react";

const lockMs = 150;
const settleMs = 120;

export interface CarouselState {
  track: RefObject<HTMLDivElement | null>;
  index: number;
  playing: boolean;
  setPlaying: (playing: boolean) => void;
  goTo: (index: number) => void;
  /** Follows a swipe, which the browser's own scroll snapping carries out. */
  onScroll: () => void;
}

export function useCarousel(count: number, intervalMs: number): CarouselState {
  const track = useRef<HTMLDivElement>(null);
  const lockedUntil = useRef(0);
  const settling = useRef<ReturnType<typeof setTimeout>>(undefined);
  const [index, setIndex] = useState(0);
  const [playing, setPlaying] = useState(true);

  const goTo = useCallback((target: number): void => {
    if (Date.now() < lockedUntil.current) return;
    lockedUntil.current = Date.now() + lockMs;
    setIndex(target);
    track.current?.scrollTo({ left: target * track.current.clientWidth });
  }, []);

  useEffect(() => setPlaying(!matchMedia("(prefers-reduced-motion: reduce)").matches), []);

  useEffect(() => {
    if (!playing || count < 2) return;
    const timer = setTimeout(() => goTo((index + 1) % count), intervalMs);
    return () => clearTimeout(timer);
  }, [playing, index, count, intervalMs, goTo]);

  function onScroll(): void {
    clearTimeout(settling.current);
    settling.current = setTimeout(() => {
      if (!track.current) return;
      const position = track.current.scrollLeft / track.current.clientWidth;
      // Between two slides the track is still on its way.
      if (Math.abs(position - Math.round(position)) < 0.02) setIndex(Math.round(position));
    }, settleMs);
  }

  return { track, index, playing, setPlaying, goTo, onScroll };
}
