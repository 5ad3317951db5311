import * as v from "valibot";
import type { ChallengeEventName } from "~/domain/visits/flow-events";
import { readInvestment } from "./investment";
import { messagesPerBand } from "./quiz-feedback";

/** The steps in order, each with its share of the progress bar. */
export const quizProgress = {
  signup: 0,
  countdown: 10,
  guess1: 16,
  result1: 24,
  bonus1: 32,
  bonusResult1: 40,
  guess2: 48,
  result2: 56,
  bonus2: 64,
  bonusResult2: 72,
  comparison: 82,
  market: 92,
  investment: 98,
  done: 100,
} as const;

export type QuizStep = keyof typeof quizProgress;
const steps = Object.keys(quizProgress) as QuizStep[];

export const investors = ["legend", "manager", "politician"] as const;
export type Investor = (typeof investors)[number];
export const bestInvestor: Investor = "politician";

/** In euros, like the sliders themselves. */
export const sliderStep = 100;

export interface QuizFacts {
  sliderMax: [number, number];
  /** What each option of the comparison is called, which is the answer that is sent. */
  investorLabels: Record<Investor, string>;
}

export interface QuizState {
  step: QuizStep;
  guess: number;
  bonus: number;
  /** Which of the band's messages the result shows, so that a reload shows the same. */
  message: number;
  investor: Investor | null;
  /** The amount as the visitor typed it. */
  amount: string;
}

export type QuizAction =
  | { type: "slide"; euros: number }
  | { type: "choose"; investor: Investor }
  | { type: "type"; amount: string }
  /** Names the step it leaves, so a double tap or a late timer cannot skip the next one. */
  | { type: "advance"; from: QuizStep; chance: number; now: number };

export interface QuizEvent {
  name: ChallengeEventName;
  answer: string;
}

export interface QuizTurn {
  state: QuizState;
  events: QuizEvent[];
}

export const freshQuiz: QuizState = {
  step: "signup",
  guess: 0,
  bonus: 0,
  message: 0,
  investor: null,
  amount: "",
};

const sliders: Partial<
  Record<QuizStep, { field: "guess" | "bonus"; index: 0 | 1; name: ChallengeEventName }>
> = {
  guess1: { field: "guess", index: 0, name: "schultz_guess" },
  bonus1: { field: "bonus", index: 0, name: "schultz_own_profit" },
  guess2: { field: "guess", index: 1, name: "mullin_guess" },
  bonus2: { field: "bonus", index: 1, name: "mullin_own_profit" },
};

/** What leaving the present step sends; null while it may not be left. */
function eventsOnLeaving(state: QuizState, facts: QuizFacts, now: number): QuizEvent[] | null {
  const slider = sliders[state.step];
  if (slider) return [{ name: slider.name, answer: String(state[slider.field]) }];
  if (state.step === "comparison") {
    return (
      state.investor && [{ name: "ROI_question", answer: facts.investorLabels[state.investor] }]
    );
  }
  if (state.step !== "investment") return [];
  const investment = readInvestment(state.amount);
  if ("error" in investment) return null;
  return [
    { name: "Investment_amount", answer: String(investment.cents / 100) },
    { name: "completed", answer: "true" },
    { name: "timestamp_end", answer: new Date(now).toISOString() },
  ];
}

export function quizTurn(state: QuizState, action: QuizAction, facts: QuizFacts): QuizTurn {
  const change = (changes: Partial<QuizState>, events: QuizEvent[] = []): QuizTurn => ({
    state: { ...state, ...changes },
    events,
  });
  const slider = sliders[state.step];

  switch (action.type) {
    case "slide": {
      if (!slider || !Number.isFinite(action.euros)) return change({});
      const stepped = Math.round(action.euros / sliderStep) * sliderStep;
      return change({
        [slider.field]: Math.min(Math.max(stepped, 0), facts.sliderMax[slider.index]),
      });
    }
    case "choose":
      return change(state.step === "comparison" ? { investor: action.investor } : {});
    case "type":
      return change(
        state.step === "investment" || state.step === "done" ? { amount: action.amount } : {},
      );
    case "advance": {
      const step = steps[steps.indexOf(state.step) + 1];
      const events = eventsOnLeaving(state, facts, action.now);
      if (action.from !== state.step || !step || !events) return change({});
      const message =
        slider?.field === "guess" ? Math.floor(action.chance * messagesPerBand) : state.message;
      return change({ step, message, ...(step === "guess2" && { guess: 0, bonus: 0 }) }, events);
    }
  }
}

const euros = v.pipe(v.number(), v.finite(), v.minValue(0));
const savedQuiz = v.object({
  step: v.picklist(steps),
  guess: euros,
  bonus: euros,
  message: v.picklist([0, 1, 2]),
  investor: v.nullable(v.picklist(investors)),
  amount: v.string(),
});

/** A saved quiz to resume. A finished or damaged one gives null, and the visitor starts afresh. */
export function resumeQuiz(saved: unknown): QuizState | null {
  return v.is(savedQuiz, saved) && saved.step !== "done" ? saved : null;
}
