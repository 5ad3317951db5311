import { type ReactNode, useRef } from "react";
import { isFacebookChallenge, tellMeta } from "~/browser/tracking/meta-events";
import { readStored, store } from "~/browser/tracking/storage";
import { quizProgress } from "~/domain/challenge/quiz-machine";
import type { LeadReceipt } from "~/domain/leads/lead-request";
import { fill } from "~/domain/text/copy";
import { LeadForm } from "~/site/features/lead-form/lead-form";
import type { LeadFormView } from "~/site/features/lead-form/load-lead-form";
import type { QuizView } from "~/site/features/quiz/load-quiz";
import { QuizScreen } from "~/site/features/quiz/quiz-screen";
import { entrantKey, finisherKey, shareLink } from "~/site/features/quiz/share-code";
import { useQuiz } from "~/site/features/quiz/use-quiz";
import { handOver } from "~/site/features/resume/hand-over";
import { FlowFrame } from "~/ui/flow-frame";
import { island } from "~/ui/island";
import type { ChallengeCopy } from "./copy";
import { ChallengeSignup } from "./signup";

interface ChallengeProps {
  copy: ChallengeCopy;
  form: LeadFormView;
  view: QuizView;
  /** This page's public address, for the personal link. */
  address: string;
  completionHref: string;
  termsHref?: string;
}

export const Challenge = island(function Challenge(props: ChallengeProps): ReactNode {
  const { copy, form, view, address, completionHref, termsHref } = props;
  // Each variant resumes its own quiz, so that its flow never gets answers without their signup.
  const quiz = useQuiz(view.facts, form.rules === "challenge" ? "quiz" : "quiz_fb");
  const receipt = useRef<LeadReceipt>(undefined);
  const value = quizProgress[quiz.state.step];

  function start(stored: LeadReceipt): void {
    receipt.current = stored;
    store(entrantKey, `${stored.shareCode} ${stored.id}`);
    quiz.advance("signup");
  }

  function finish(): void {
    const [savedCode = "", savedId] = readStored(entrantKey)?.split(" ") ?? [];
    const { shareCode = savedCode, id = savedId } = receipt.current ?? {};
    // With the signup's id, Meta takes this and the server's copy for one lead.
    if (isFacebookChallenge() && quiz.state.step !== "done")
      tellMeta({ name: "Lead", data: {}, id });
    handOver(completionHref, finisherKey, shareCode);
  }

  const postedCode = form.outcome?.status === "stored" && form.outcome.shareCode;
  return (
    <FlowFrame title={copy.title} progress={{ value, text: fill(copy.progress, { n: value }) }}>
      {quiz.state.step === "signup" ? (
        <ChallengeSignup copy={copy} termsHref={termsHref}>
          <LeadForm form={form} onStored={start} />
          {postedCode && (
            <p className="mt-4 text-sm wrap-anywhere text-muted">
              {copy.withoutScripts} <b className="text-strong">{shareLink(address, postedCode)}</b>
            </p>
          )}
        </ChallengeSignup>
      ) : (
        <QuizScreen view={view} quiz={quiz} onFinished={finish} />
      )}
    </FlowFrame>
  );
});
