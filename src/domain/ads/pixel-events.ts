import { type QuizState, quizProgress } from "~/domain/challenge/quiz-machine";
import type { SurveyQuestion } from "~/domain/survey/survey";

/** An event for Meta's pixel. It says which step was taken, never what was answered. */
export interface PixelEvent {
  name:
    | "Lead"
    | "QuizQuestionSubmitted"
    | "QuizBonusSubmitted"
    | "QuizProgress"
    | "QuizComparisonSubmitted"
    | "QuizInvestmentSubmitted"
    | "SurveyQuestionAnswered"
    | "SurveyProgress";
  data: Record<string, string | number>;
  id?: string;
}

const onLeaving: Partial<Record<QuizState["step"], PixelEvent>> = {
  guess1: { name: "QuizQuestionSubmitted", data: { question_number: 1 } },
  bonus1: { name: "QuizBonusSubmitted", data: { question_number: 1 } },
  guess2: { name: "QuizQuestionSubmitted", data: { question_number: 2 } },
  bonus2: { name: "QuizBonusSubmitted", data: { question_number: 2 } },
  comparison: { name: "QuizComparisonSubmitted", data: {} },
  investment: { name: "QuizInvestmentSubmitted", data: {} },
};

/** What the pixel is told of one step in the Facebook challenge. */
export function quizPixelEvents(left: QuizState["step"], reached: QuizState["step"]): PixelEvent[] {
  const submitted = onLeaving[left];
  return [
    ...(submitted ? [submitted] : []),
    { name: "QuizProgress", data: { progress: quizProgress[reached] } },
  ];
}

export function surveyPixelEvents(
  { id, type }: SurveyQuestion,
  number: number,
  total: number,
): PixelEvent[] {
  return [
    {
      name: "SurveyQuestionAnswered",
      data: { question_id: id, question_number: number, answer_type: type },
    },
    { name: "SurveyProgress", data: { question_number: number, total_questions: total } },
  ];
}
