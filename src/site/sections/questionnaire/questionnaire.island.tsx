import { type ReactNode, useState } from "react";
import { readStored } from "~/browser/tracking/storage";
import type { SurveyAnswers } from "~/domain/survey/survey";
import { fill } from "~/domain/text/copy";
import { handOver } from "~/site/features/resume/hand-over";
import { SurveyScreen, type SurveyView } from "~/site/features/survey/survey-screen";
import { sendSurveyComplete, surveyedKey } from "~/site/features/survey/survey-state";
import { useSurvey } from "~/site/features/survey/use-survey";
import { FlowFrame } from "~/ui/flow-frame";
import { island } from "~/ui/island";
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
  const [leaving, setLeaving] = useState(false);
  const survey = useSurvey(view.questions, toSignup);
  usePageRestored(() => setLeaving(false));

  function toSignup(answers: SurveyAnswers): void {
    setLeaving(true);
    // Without storage the answers cannot travel along, so they are sent in full from here.
    if (readStored("survey") === null) sendSurveyComplete(view.questions, answers);
    handOver(signupHref, surveyedKey, String(Date.now()));
  }

  const n = survey.state.index;
  const total = view.questions.length;
  return (
    <FlowFrame
      title={copy.title}
      progress={{ value: n, max: total, text: fill(copy.progress, { n, total }) }}
    >
      <SurveyScreen
        view={view}
        survey={survey}
        busy={leaving}
        onResubmit={() => toSignup(survey.state.answers)}
      />
      <noscript>
        <a href={signupHref} className="button button-primary">
          {copy.withoutScripts}
        </a>
      </noscript>
    </FlowFrame>
  );
});
