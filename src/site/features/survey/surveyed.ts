import { sendFlowEvent } from "~/browser/tracking/flow-events";
import { allAnswers, type SurveyAnswers, type SurveyQuestion } from "~/domain/survey/survey";

/** The questionnaire tells `/welcome` under this key when its questions were answered. */
export const surveyedKey = "surveyed";

export function sendSurveyComplete(questions: SurveyQuestion[], answers: SurveyAnswers): void {
  sendFlowEvent("survey_complete", JSON.stringify(allAnswers(questions, answers)));
  sendFlowEvent("survey_complete_step", "completed");
}
