import { type ReactNode, useState } from "react";
import { personalLink } from "~/domain/challenge/entry-status";
import { quizProgress } from "~/domain/challenge/quiz-machine";
import { fill } from "~/domain/text/copy";
import { EntryScreen, type EntryView } from "~/site/features/entry/entry-screen";
import { LeadForm } from "~/site/features/lead-form/lead-form";
import type { LeadFormView } from "~/site/features/lead-form/load-lead-form";
import { useFlowSignup } from "~/site/features/lead-form/use-flow-signup";
import type { QuizView } from "~/site/features/quiz/load-quiz";
import { QuizScreen } from "~/site/features/quiz/quiz-screen";
import { quizStore } from "~/site/features/quiz/quiz-store";
import { useQuiz } from "~/site/features/quiz/use-quiz";
import { NotMe } from "~/site/features/resume/not-me";
import { FlowFrame } from "~/ui/flow-frame";
import { island } from "~/ui/island";
import { usePageInfo } from "~/ui/page-info";
import { QuietButton } from "~/ui/step-screen";
import { showToast } from "~/ui/toast";
import { usePageRestored } from "~/ui/use-page-restored";
import type { ChallengeCopy } from "./copy";

export interface ChallengeProps {
  copy: Pick<ChallengeCopy, "title" | "progress" | "withoutScripts">;
  form: LeadFormView;
  view: QuizView;
  entry: EntryView;
  /** This page's public address, for the personal link. */
  address: string;
  completionHref: string;
  /** What comes before the signup form, and what comes after it. */
  children: ReactNode[];
}

export const Challenge = island(function Challenge(props: ChallengeProps): ReactNode {
  const { copy, form, view, entry, address, completionHref } = props;
  const [intro, prize] = props.children;
  // A headline of the operator's is for the signup. The bar above the steps keeps the name.
  const { title } = usePageInfo().headline?.length ? entry.copy : copy;
  const { flow } = entry;
  const quiz = useQuiz(view.facts, form.rules === "challenge" ? "challenge" : "challenge-fb");
  const [leaving, setLeaving] = useState(false);
  usePageRestored(() => setLeaving(false));

  const signup = useFlowSignup(form, ({ id, shareCode, eventId }, firstName) => {
    // It takes the place of the toast that announces the quiz.
    if (!shareCode) showToast("success", { title: form.copy.success.title });
    quiz.act({ type: "signUp", entrant: { id, shareCode, eventId, firstName } });
  });

  function finish(): void {
    const { step, entrant } = quizStore.read();
    if (step !== "done") return;
    setLeaving(true);
    quizStore.leaveFor(completionHref, entrant?.shareCode ?? "");
  }

  const { step, entrant } = quiz.state;
  if (step === "done" && !leaving) {
    return <EntryScreen view={entry} entrant={entrant} onRestart={quiz.restart} />;
  }

  const value = quizProgress[step];
  const posted = signup.form.outcome?.status === "stored" ? signup.form.outcome : undefined;
  const notMe = <NotMe copy={flow} firstName={entrant?.firstName} onRestart={quiz.restart} />;
  return (
    <FlowFrame
      title={title}
      progress={{ value, text: fill(copy.progress, { n: value }) }}
      screen={leaving ? "investment" : step}
      back={{ label: flow.back, onBack: step === "signup" ? undefined : quiz.back }}
    >
      {step === "signup" ? (
        <div className="relative -mt-1 grid grid-cols-1 gap-x-14 lg:-mx-44 lg:grid-cols-2">
          {intro}
          <div className="card relative mt-3 p-4 short:mt-2 short:p-3.5 shadow-lift md:p-7 lg:row-span-2 lg:mt-0 lg:self-center">
            <LeadForm {...signup} />
            {posted?.shareCode && (
              <p className="mt-4 text-sm wrap-anywhere text-muted">
                {copy.withoutScripts}{" "}
                <b className="text-strong">{personalLink(address, posted.shareCode)}</b>
              </p>
            )}
            {entrant && (
              <div className="flex flex-col">
                <QuietButton onClick={() => quiz.advance("signup")}>{flow.carryOn}</QuietButton>
                {notMe}
              </div>
            )}
          </div>
          {prize}
        </div>
      ) : (
        <>
          <QuizScreen view={view} flow={flow} quiz={quiz} onFinished={finish} />
          {notMe}
        </>
      )}
    </FlowFrame>
  );
});
