import { Pause, Play, RotateCcw } from "lucide-react";
import { type ReactNode, useEffect, useRef } from "react";
import { Drawing } from "~/ui/drawing";
import type { PlayerCopy, Slide } from "./load-video";
import { Poster } from "./poster";
import { type OnProgress, secondsPerSlide, usePlayback } from "./use-playback";

const controls = {
  waiting: { Icon: Play, label: "play" },
  playing: { Icon: Pause, label: "pause" },
  paused: { Icon: Play, label: "play" },
  ended: { Icon: RotateCcw, label: "replay" },
} as const;

interface SlideShowProps {
  copy: PlayerCopy;
  slides: Slide[];
  onProgress: OnProgress;
  withoutBar: boolean;
}

/** The slides share one grid cell, so the frame never changes size. Without scripts they stack. */
export function SlideShow({ copy, slides, onProgress, withoutBar }: SlideShowProps): ReactNode {
  const { state, percent, toggle } = usePlayback(
    slides.length * secondsPerSlide * 1000,
    onProgress,
  );
  const control = useRef<HTMLButtonElement>(null);
  const started = state !== "waiting";
  const current = Math.min(slides.length - 1, Math.floor((percent * slides.length) / 100));
  const { Icon, label } = controls[state];

  useEffect(() => {
    if (started) control.current?.focus({ preventScroll: true });
  }, [started]);

  return (
    <div className="relative">
      <ol aria-live="polite" className="grid grid-cols-1 noscript:pb-8">
        {slides.map(({ drawing, heading, text }, position) => (
          <li
            key={drawing}
            className={`col-1 row-1 grid content-start items-center gap-x-10 gap-y-3 px-6 pt-6 md:grid-cols-2 md:px-14 md:pt-14 noscript:visible noscript:row-auto ${started && position === current ? "motion-safe:animate-rise" : "invisible"}`}
          >
            <Drawing name={drawing} className="w-full max-md:h-36 md:order-last" />
            <div>
              <h3 className="serif text-2xl leading-[1.1] md:text-4xl lg:text-5xl">{heading}</h3>
              <p className="mt-2 text-muted md:mt-4 md:text-xl md:leading-relaxed">{text}</p>
            </div>
          </li>
        ))}
      </ol>
      <div
        className={`needs-scripts flex items-center gap-3 py-2 pr-6 pl-3 md:py-6 md:pr-14 md:pl-11 ${started ? "" : "invisible"}`}
      >
        <button
          ref={control}
          type="button"
          aria-label={copy[label]}
          onClick={toggle}
          className="grid size-11 place-items-center rounded-full hover:bg-strong/8"
        >
          <Icon className="size-5" />
        </button>
        {withoutBar ? (
          <p className="ml-auto text-sm text-muted tabular-nums">{`${current + 1} / ${slides.length}`}</p>
        ) : (
          <div
            role="progressbar"
            aria-label={copy.progress}
            aria-valuenow={Math.floor(percent)}
            className="h-1 grow overflow-hidden rounded-full bg-drawing"
          >
            <div
              className="h-full origin-left bg-accent motion-safe:transition-transform duration-250 ease-linear"
              style={{ transform: `scaleX(${percent / 100})` }}
            />
          </div>
        )}
      </div>
      {!started && (
        <div className="needs-scripts absolute inset-0">
          <Poster copy={copy} onPlay={toggle} className="h-full" />
        </div>
      )}
    </div>
  );
}
