import * as v from "valibot";
import { sendFlowEvent } from "~/browser/tracking/flow-events";
import {
  allAnswers,
  questionIds,
  type SurveyAnswers,
  type SurveyQuestion,
} from "~/domain/survey/survey";

export interface SurveyState {
  /** The open question; the number of questions once all are answered. */
  index: number;
  answers: SurveyAnswers;
}

export const freshSurvey: SurveyState = { index: 0, answers: {} };

const savedSurvey = v.object({
  index: v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(questionIds.length)),
  answers: v.record(v.string(), v.string()),
});

export function resumeSurvey(saved: unknown): SurveyState | null {
  return v.is(savedSurvey, saved) ? saved : null;
}

export function isFinished({ index }: SurveyState): boolean {
  return index === questionIds.length;
}

/** The questionnaire tells `/welcome` under this key when its questions were answered. */
export const surveyedKey = "surveyed";

export function sendSurveyComplete(questions: SurveyQuestion[], answers: SurveyAnswers): void {
  sendFlowEvent("survey_complete", JSON.stringify(allAnswers(questions, answers)));
  sendFlowEvent("survey_complete_step", "completed");
}
