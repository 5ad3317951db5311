import { type ReactNode, useState } from "react";
import { openQuestion, surveyForward } from "~/domain/survey/trial-machine";
import { fill } from "~/domain/text/copy";
import { NotMe } from "~/site/features/resume/not-me";
import { SurveyScreen, type SurveyView } from "~/site/features/survey/survey-screen";
import { trialStore, useTrial } from "~/site/features/survey/use-trial";
import { FlowFrame } from "~/ui/flow-frame";
import { Headline } from "~/ui/headline";
import { island } from "~/ui/island";
import { usePageInfo } from "~/ui/page-info";
import { StepLevel, StepScreen } from "~/ui/step-screen";
import { usePageRestored } from "~/ui/use-page-restored";
import type { QuestionnaireCopy } from "./copy";

interface QuestionnaireProps {
  copy: QuestionnaireCopy;
  view: SurveyView;
  signupHref: string;
}

export const Questionnaire = island(function Questionnaire({
  copy,
  view,
  signupHref,
}: QuestionnaireProps): ReactNode {
  const { questions } = view;
  const [leaving, setLeaving] = useState(false);
  const trial = useTrial(
    { questions, hasChoice: true },
    {
      position: openQuestion,
      back: (state) =>
        state.question > 0 ? { ...state, question: openQuestion(state) - 1 } : null,
      forward: surveyForward,
    },
  );
  usePageRestored(() => setLeaving(false));

  const { state } = trial;
  const total = questions.length;

  function toSignupIfFinished(): void {
    const { question, run } = trialStore.read();
    if (question < total || !run) return;
    setLeaving(true);
    // Without storage the answers cannot travel along, so they are sent in full from here.
    if (!trialStore.isShared()) trial.act({ type: "report" });
    trialStore.leaveFor(signupHref, run);
  }

  // Whoever opens a finished questionnaire may not be the one who wrote its free text.
  const isFinishedBefore = trial.isArriving && state.question === total;
  const n = state.question;
  const { picture } = usePageInfo().headline ?? {};
  const headline = n === 0 && (copy.headline || (picture && copy.title));
  return (
    <FlowFrame
      title={copy.title}
      progress={{ value: n, max: total, text: fill(copy.progress, { n, total }) }}
      screen={isFinishedBefore ? "finished" : openQuestion(state)}
      back={{ label: view.flow.back, onBack: isFinishedBefore ? undefined : trial.back }}
    >
      {headline && (
        <div className="mb-4 border-b pb-3 md:mb-8 md:pb-6 [&~form_h2]:text-2xl">
          <Headline className="heading-2" isCompact>
            {headline}
          </Headline>
        </div>
      )}
      {isFinishedBefore ? (
        <StepScreen {...copy.finished} onAction={toSignupIfFinished}>
          <p className="mt-2 text-muted md:text-lg">{copy.finished.text}</p>
        </StepScreen>
      ) : (
        <StepLevel value={headline ? "h2" : "h1"}>
          <SurveyScreen view={view} trial={trial} busy={leaving} onAnswered={toSignupIfFinished} />
        </StepLevel>
      )}
      {(n > 0 || state.lead || state.answers.frustration) && (
        <NotMe copy={view.flow} firstName={state.lead?.firstName} onRestart={trial.restart} />
      )}
      <noscript>
        <a href={signupHref} className="button button-primary">
          {copy.withoutScripts}
        </a>
      </noscript>
    </FlowFrame>
  );
});
