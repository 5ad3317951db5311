import { isShareCode } from "~/domain/challenge/challenge-entries";
import { freshQuiz, type QuizState, resumeQuiz } from "~/domain/challenge/quiz-machine";
import { FlowStore } from "~/site/features/resume/flow-store";

/** One for every variant and its completion page, because a person has one entry. */
export const quizStore: FlowStore<QuizState> = new FlowStore({
  key: "quiz",
  fresh: freshQuiz,
  resume: resumeQuiz,
  handOver: {
    key: "challenge_finisher",
    read: (shareCode) =>
      isShareCode(shareCode)
        ? { ...freshQuiz, step: "done", reached: "done", entrant: { shareCode } }
        : null,
  },
});
