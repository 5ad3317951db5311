import type { QuizFacts } from "~/domain/challenge/quiz-machine";
import type { QuizCaseCopy, QuizCopy } from "./copy";

export interface QuizCaseView {
  copy: QuizCaseCopy;
  /** In cents. */
  profit: number;
  bonusResult: number;
}

export interface QuizView {
  copy: QuizCopy;
  facts: QuizFacts;
  cases: [QuizCaseView, QuizCaseView];
  /** In percent, over 2024. */
  returns: { market: number; politician: number };
}
