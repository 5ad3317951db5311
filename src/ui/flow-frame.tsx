import { ChevronLeft } from "lucide-react";
import { type MouseEvent, type ReactNode, useLayoutEffect, useRef, useState } from "react";
import { Capitol } from "./capitol";
import { ProgressBar } from "./progress-bar";

interface FlowFrameProps {
  title: string;
  progress: { value: number; max?: number; text: string };
  /** Changes with each step. */
  screen?: string | number;
  back?: { label: string; onBack?: () => void };
  children?: ReactNode;
}

/** The stage of a flow with steps: a progress bar that stays on top, and one screen under it. */
export function FlowFrame({ title, progress, screen, back, children }: FlowFrameProps): ReactNode {
  const frame = useRef<HTMLDivElement>(null);
  const [seen, setSeen] = useState({ screen, changes: 0 });
  if (seen.screen !== screen) setSeen({ screen, changes: seen.changes + 1 });

  const lastClick = useRef<{ target: EventTarget; changes: number }>(undefined);

  // A mouse's double click can be slower than the shield lasts, but the browser counts its clicks.
  // It also counts a quick tap on a checkbox and then on the button under it, which must go through.
  function ignoreSecondClick(event: MouseEvent): void {
    const { target, detail } = event;
    const last = lastClick.current;
    if (detail > 1 && last && (last.target === target || last.changes !== seen.changes)) {
      event.preventDefault();
      event.stopPropagation();
    } else lastClick.current = { target, changes: seen.changes };
  }

  // A step needs the whole screen, so whatever stands above the frame scrolls away.
  useLayoutEffect(() => {
    if (seen.changes > 0) frame.current?.scrollIntoView({ behavior: "instant" });
  }, [seen]);

  return (
    <div
      ref={frame}
      onClickCapture={ignoreSecondClick}
      className="flow-frame on-dark glow relative flex min-h-[calc(100svh-1.25rem)] grow -scroll-mt-4 flex-col overflow-clip"
    >
      <Capitol className="absolute -right-56 bottom-0 w-176 text-drawing/45 max-lg:hidden" />
      <header className="sticky top-0 z-20 border-b border-surface/5 bg-dark/95">
        <div className="mx-auto max-w-2xl px-5 pt-2.5 pb-3">
          <div className="mb-2 flex justify-between gap-4 text-[0.8125rem] text-muted">
            {back?.onBack && (
              <button
                type="button"
                onClick={back.onBack}
                className="-my-2.5 -mr-2 -ml-3 flex shrink-0 items-center gap-0.5 px-2 font-semibold text-strong"
              >
                <ChevronLeft className="size-4" />
                <span>{back.label}</span>
              </button>
            )}
            <span className={`truncate ${back?.onBack ? "max-sm:sr-only" : ""}`}>{title}</span>
            <span className="shrink-0">{progress.text}</span>
          </div>
          <ProgressBar label={title} value={progress.value} max={progress.max} />
        </div>
      </header>
      <div className="relative mx-auto flex w-full max-w-2xl grow flex-col px-5 pt-5 pb-6 **:scroll-my-18 short:pt-3 md:justify-center md:py-10">
        {children}
      </div>
      {seen.changes > 0 && <div key={seen.changes} className="tap-shield" />}
    </div>
  );
}
