import { sendFlowEvent } from "~/browser/tracking/flow-events";
import { logFormStart, logFormStep } from "~/browser/tracking/form-steps";
import { tellMeta } from "~/browser/tracking/meta-events";
import { surveyPixelEvents } from "~/domain/ads/pixel-events";
import {
  answerLine,
  completeFields,
  type SurveyAnswers,
  type SurveyQuestion,
} from "~/domain/survey/survey";
import { useResumable } from "~/site/features/resume/use-resumable";
import { freshSurvey, isFinished, resumeSurvey, type SurveyState } from "./survey-state";

export interface Survey {
  state: SurveyState;
  enter: (fields: SurveyAnswers) => void;
  /** Sends this question's answer and moves on, unless that has happened already. */
  submit: (question: SurveyQuestion) => void;
  restart: () => void;
}

/** `/welcome` and the questionnaire share its saved state, so neither asks a question again. */
export function useSurvey(
  questions: SurveyQuestion[],
  onFinished?: (answers: SurveyAnswers) => void,
): Survey {
  const [state, update] = useResumable("survey", freshSurvey, resumeSurvey);

  function enter(fields: SurveyAnswers): void {
    logFormStart("survey");
    // Changing the last answer reopens it, so that the new one is sent.
    update(({ index, answers }) => ({
      index: Math.min(index, questions.length - 1),
      answers: { ...answers, ...fields },
    }));
  }

  function submit(question: SurveyQuestion): void {
    update((before) => {
      const fields = completeFields(question, before.answers);
      if (questions[before.index] !== question || !fields) return before;
      sendFlowEvent(question.id, answerLine(question.id, fields));
      logFormStep("survey", question.id, "completed");
      const after = { ...before, index: before.index + 1 };
      tellMeta(...surveyPixelEvents(question, after.index, questions.length));
      if (isFinished(after)) {
        tellMeta({ name: "Lead", data: { status: "completed" } });
        onFinished?.(after.answers);
      }
      return after;
    });
  }
  return { state, enter, submit, restart: () => update(() => freshSurvey) };
}
