import * as v from "valibot";
import { questionIds, type SurveyAnswers } from "~/domain/survey/survey";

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
