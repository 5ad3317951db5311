import type { ReactNode } from "react";
import { Capitol } from "./capitol";
import { ProgressBar } from "./progress-bar";

interface FlowFrameProps {
  title: string;
  progress: { value: number; max?: number; text: string };
  children: ReactNode;
}

/** The stage of a flow with steps: a progress bar that stays on top, and one screen under it. */
export function FlowFrame({ title, progress, children }: FlowFrameProps): ReactNode {
  return (
    <div className="on-dark glow relative flex min-h-[calc(100svh-1.25rem)] grow flex-col overflow-clip">
      <Capitol className="absolute -right-56 bottom-0 w-176 text-drawing/45 max-lg:hidden" />
      <header className="sticky top-0 z-20 border-b border-surface/5 bg-dark/95">
        <div className="mx-auto max-w-2xl px-5 pt-2.5 pb-3">
          <div className="mb-2 flex justify-between gap-4 text-[0.8125rem] text-muted">
            <span className="truncate">{title}</span>
            <span className="shrink-0">{progress.text}</span>
          </div>
          <ProgressBar label={title} value={progress.value} max={progress.max} />
        </div>
      </header>
      <div className="relative mx-auto flex w-full max-w-2xl grow flex-col px-5 pt-5 pb-6 **:scroll-mt-16 md:justify-center md:py-10">
        {children}
      </div>
    </div>
  );
}
