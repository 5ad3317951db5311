import { Lock, LockOpen } from "lucide-react";
import type { ReactNode } from "react";
import { fill } from "~/domain/text/copy";
import { unlocksAt, useOfferLock } from "~/site/features/offer-lock/offer-lock";
import { island } from "~/ui/island";
import { ProgressBar } from "~/ui/progress-bar";
import type { TrainingCopy } from "./copy";

export const LockBar = island(function LockBar({
  copy,
}: {
  copy: TrainingCopy["lock"];
}): ReactNode {
  const { progress, unlocked } = useOfferLock();
  const Icon = unlocked ? LockOpen : Lock;
  return (
    <div id="video-progress" className="needs-scripts min-w-0 grow">
      <p className="eyebrow text-muted tabular-nums">{fill(copy.watched, { n: progress })}</p>
      <div className="relative mt-3 mb-5">
        <ProgressBar label={copy.progress} value={progress} />
        <span
          style={{ left: `${unlocksAt}%` }}
          className={`absolute top-1/2 grid size-9 -translate-1/2 place-items-center rounded-full border border-accent transition-colors ${unlocked ? "bg-accent text-on-accent" : "bg-dark text-accent"}`}
        >
          <Icon className="size-4" />
        </span>
      </div>
      <p aria-live="polite" className={`text-sm ${unlocked ? "" : "text-muted"}`}>
        {unlocked ? copy.unlocked : copy.locked}
      </p>
    </div>
  );
});
