import { sendFlowEvents } from "~/browser/tracking/flow-events";
import { logFormStep } from "~/browser/tracking/form-steps";
import { isFacebookChallenge, tellMeta } from "~/browser/tracking/meta-events";
import { quizPixelEvents } from "~/domain/ads/pixel-events";
import {
  freshQuiz,
  type QuizAction,
  type QuizFacts,
  type QuizState,
  type QuizStep,
  quizBack,
  quizForward,
  quizPosition,
  quizTurn,
} from "~/domain/challenge/quiz-machine";
import { type Flow, useFlow } from "~/site/features/resume/use-flow";
import { quizStore } from "./quiz-store";

export interface Quiz extends Flow<QuizState> {
  act: (action: QuizAction) => void;
  advance: (from: QuizStep) => void;
}

/** Runs the quiz machine: saves each state and sends the events of each turn. */
export function useQuiz(facts: QuizFacts, variant: QuizState["variant"]): Quiz {
  // A quiz goes on only where it began, so that no flow gets answers without their signup.
  function own(state: QuizState): QuizState {
    return state.variant === variant || state.step === "done" ? state : { ...freshQuiz, variant };
  }

  const flow = useFlow(quizStore, {
    isHeavy: true,
    position: (state) => quizPosition(own(state)),
    back: (state) => quizBack(own(state)),
    forward: (state) => (state.variant === variant ? quizForward(state) : state),
  });

  function play(before: QuizState, action: QuizAction): QuizState {
    const { state, events } = quizTurn(before, action, facts);
    sendFlowEvents(events, state.entrant?.id);
    if (state.reached === before.reached) return state;
    logFormStep("quiz", before.step, "completed");
    if (!isFacebookChallenge() || (before.step === "signup" && state.step === "done")) return state;
    tellMeta(...quizPixelEvents(before.step, state.step));
    // With the signup's id, Meta takes this and the server's copy for one lead.
    const id = state.entrant?.eventId;
    if (state.step === "done" && id) tellMeta({ name: "Lead", data: {}, id });
    return state;
  }

  function act(action: QuizAction): void {
    flow.update((latest) =>
      own(latest) === latest || action.type === "signUp" ? play(own(latest), action) : latest,
    );
  }
  return {
    ...flow,
    state: own(flow.state),
    act,
    advance: (from) => act({ type: "advance", from, chance: Math.random(), now: Date.now() }),
  };
}
