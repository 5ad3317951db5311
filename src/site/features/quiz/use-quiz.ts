import { useCallback } from "react";
import { sendFlowEvent } from "~/browser/tracking/flow-events";
import { logFormStep } from "~/browser/tracking/form-steps";
import { isFacebookChallenge, tellMeta } from "~/browser/tracking/meta-events";
import { quizPixelEvents } from "~/domain/ads/pixel-events";
import {
  freshQuiz,
  type QuizAction,
  type QuizFacts,
  type QuizState,
  type QuizStep,
  quizTurn,
  resumeQuiz,
} from "~/domain/challenge/quiz-machine";
import { useResumable } from "~/site/features/resume/use-resumable";

export interface Quiz {
  state: QuizState;
  act: (action: QuizAction) => void;
  advance: (from: QuizStep) => void;
}

/** Runs the quiz machine: saves each state and sends the events of each turn. */
export function useQuiz(facts: QuizFacts, storageKey: string): Quiz {
  const [state, update] = useResumable(storageKey, freshQuiz, resumeQuiz);

  const act = useCallback(
    (action: QuizAction): void =>
      update((before) => {
        const turn = quizTurn(before, action, facts);
        for (const { name, answer } of turn.events) sendFlowEvent(name, answer);
        if (turn.state.step === before.step) return turn.state;
        logFormStep("quiz", before.step, "completed");
        if (isFacebookChallenge()) tellMeta(...quizPixelEvents(before.step, turn.state.step));
        return turn.state;
      }, action.type === "advance"),
    [update, facts],
  );
  const advance = useCallback(
    (from: QuizStep): void =>
      act({ type: "advance", from, chance: Math.random(), now: Date.now() }),
    [act],
  );
  return { state, act, advance };
}
