import type { ReactNode } from "react";
import type { CopyOf } from "~/site/define-copy";
import { EntryScreen, type EntryView } from "~/site/features/entry/entry-screen";
import { quizStore } from "~/site/features/quiz/quiz-store";
import { useFlow } from "~/site/features/resume/use-flow";
import { FlowFrame } from "~/ui/flow-frame";
import { followLink } from "~/ui/follow-link";
import { island } from "~/ui/island";
import type { CompletionCopy, completionCopy } from "./copy";

export interface CompletionProps {
  copy: CompletionCopy;
  entry: EntryView;
  challengeHref: string;
  /** Absent while the trial cannot be started. */
  trial?: CopyOf<typeof completionCopy>["trial"] & { href: string };
  termsHref?: string;
}

export const Completion = island(function Completion(props: CompletionProps): ReactNode {
  const { copy, entry, challengeHref, trial, termsHref } = props;
  const { state, isRead, restart } = useFlow(quizStore, {
    position: () => 0,
    back: () => null,
    forward: (same) => same,
  });
  const isDone = state.step === "done";

  const { title, entered } = entry.copy;
  return (
    <>
      {!isRead && (
        <div className="hidden in-data-has-quiz:contents">
          <FlowFrame title={title} progress={{ value: 100, text: entered.progress }} />
        </div>
      )}
      <div className={isRead ? "contents" : "contents in-data-has-quiz:hidden"}>
        <EntryScreen
          view={entry}
          entrant={isDone ? state.entrant : null}
          // A quiz that is under way goes on; one whose entry is gone must not come back.
          start={{ href: challengeHref, onClick: () => isDone && restart() }}
          onRestart={() => {
            restart();
            followLink(challengeHref);
          }}
        >
          {trial && (
            <section className="mt-8 grid items-center gap-x-8 gap-y-4 border-t pt-7 md:grid-cols-[1fr_auto]">
              <div>
                <h2 className="heading-3">{trial.heading}</h2>
                <p className="mt-1 text-sm text-muted">{trial.text}</p>
              </div>
              <div className="grid gap-2 text-center">
                <a href={trial.href} className="button button-outline">
                  {trial.action}
                </a>
                <p className="text-xs text-muted">{trial.renewal}</p>
              </div>
            </section>
          )}
          {termsHref && (
            <a href={termsHref} className="link mt-6 self-start py-1 text-sm text-muted">
              {copy.terms}
            </a>
          )}
        </EntryScreen>
      </div>
    </>
  );
});
