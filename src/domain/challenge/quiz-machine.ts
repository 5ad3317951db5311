import * as v from "valibot";
import { amsterdamMonth } from "~/domain/time/amsterdam-time";
import type { ChallengeEventName } from "~/domain/visits/flow-events";
import {
  type Answer,
  type FlowTurn,
  isResumable,
  type SentAnswers,
  turnTo,
} from "~/domain/visits/flow-turn";
import { isShareCode } from "./challenge-entries";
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

/** Whose quiz it is. A page that was handed only the share code knows no more than that. */
export interface Entrant {
  /** The id of their Lead at the ad platforms, if they are one. */
  eventId?: string | null;
  /** The signup's id, which is also the run of its answers. */
  id?: string;
  /** Missing when the address has entered in another browser. */
  shareCode?: string;
  firstName?: string;
}

export interface QuizState {
  variant: "challenge" | "challenge-fb";
  entrant: Entrant | null;
  step: QuizStep;
  /** The furthest step. Those before it have shown their outcome, so their answers are fixed. */
  reached: QuizStep;
  guess: number;
  bonus: number;
  guess2: number;
  bonus2: number;
  /** Which of the band's messages a result shows, so that a reload shows the same. */
  message: number;
  investor: Investor | null;
  /** The amount as the visitor typed it. */
  amount: string;
  sent: SentAnswers;
}

export type QuizAction =
  | { type: "signUp"; entrant: Entrant }
  | { type: "slide"; euros: number }
  | { type: "choose"; investor: Investor }
  | { type: "type"; amount: string }
  /** Typing has paused, so the amount is worth sending. */
  | { type: "pause" }
  /** Names the step it leaves, so a double tap, a late timer or a second tab cannot skip the next. */
  | { type: "advance"; from: QuizStep; chance: number; now: number };

export const freshQuiz: QuizState = {
  variant: "challenge",
  entrant: null,
  step: "signup",
  reached: "signup",
  guess: 0,
  bonus: 0,
  guess2: 0,
  bonus2: 0,
  message: 0,
  investor: null,
  amount: "",
  sent: {},
};

interface Slider {
  field: "guess" | "bonus" | "guess2" | "bonus2";
  index: 0 | 1;
  name: ChallengeEventName;
}

const sliders: Partial<Record<QuizStep, Slider>> = {
  guess1: { field: "guess", index: 0, name: "schultz_guess" },
  bonus1: { field: "bonus", index: 0, name: "schultz_own_profit" },
  guess2: { field: "guess2", index: 1, name: "mullin_guess" },
  bonus2: { field: "bonus2", index: 1, name: "mullin_own_profit" },
};

/** The visitor has come back to a step that they had left. */
export function isFixed({ step, reached }: QuizState): boolean {
  return step !== reached;
}

function eurosOf(amount: string): string | null {
  const investment = readInvestment(amount);
  return "cents" in investment ? String(investment.cents / 100) : null;
}

/** What leaving the present step sends; null while it may not be left. */
function eventsOnLeaving(state: QuizState, facts: QuizFacts, now: number): Answer[] | null {
  const { step, investor, amount } = state;
  const slider = sliders[step];
  if (slider) return [{ name: slider.name, answer: String(state[slider.field]) }];
  if (step === "signup") return null;
  if (step === "comparison") {
    return investor && [{ name: "ROI_question", answer: facts.investorLabels[investor] }];
  }
  if (step !== "investment") return [];
  const euros = eurosOf(amount);
  if (euros === null) return null;
  return [
    { name: "investment_amount", answer: euros },
    { name: "Investment_amount", answer: euros },
    { name: "completed", answer: "true" },
    { name: "timestamp_end", answer: new Date(now).toISOString() },
  ];
}

function signUp(state: QuizState, entrant: Entrant): QuizState {
  if (entrant.shareCode && entrant.shareCode === state.entrant?.shareCode) {
    return state.step === "signup" ? quizForward(state) : state;
  }
  // Whoever uses an address that entered elsewhere may not replace that entrant's answers.
  const step = entrant.shareCode ? "countdown" : "done";
  return { ...freshQuiz, variant: state.variant, entrant, step, reached: step };
}

export function quizTurn(
  state: QuizState,
  action: QuizAction,
  facts: QuizFacts,
): FlowTurn<QuizState> {
  const change = (changes: Partial<QuizState>, events?: Answer[]): FlowTurn<QuizState> =>
    turnTo({ ...state, ...changes }, events);
  if (action.type === "signUp") return turnTo(signUp(state, action.entrant));
  if (isFixed(state)) {
    const goesOn = action.type === "advance" && action.from === state.step;
    return turnTo(goesOn ? quizForward(state) : state);
  }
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
      return change(state.step === "investment" ? { amount: action.amount } : {});
    case "pause": {
      const answer = state.step === "investment" && eurosOf(state.amount);
      return change({}, answer ? [{ name: "investment_amount", answer }] : []);
    }
    case "advance": {
      const step = steps[steps.indexOf(state.step) + 1];
      const events = eventsOnLeaving(state, facts, action.now);
      if (action.from !== state.step || !step || !events) return change({});
      const message =
        state.step === "guess1" ? Math.floor(action.chance * messagesPerBand) : state.message;
      return change({ step, reached: step, message }, events);
    }
  }
}

/** The steps that Back and Forward stop at. The countdown only leads in, and the end is final. */
const stops: QuizStep[] = steps.filter((step) => step !== "countdown" && step !== "done");

export function quizPosition({ step }: QuizState): number {
  if (step === "done") return stops.length - 1;
  return stops.indexOf(step === "countdown" ? "guess1" : step);
}

export function quizBack(state: QuizState): QuizState | null {
  const step = stops[quizPosition(state) - 1];
  return step && state.step !== "done" ? { ...state, step } : null;
}

/** Goes on only over steps that were answered before. */
export function quizForward(state: QuizState): QuizState {
  if (!isFixed(state)) return state;
  const next = state.reached === "countdown" ? undefined : stops[quizPosition(state) + 1];
  return { ...state, step: next ?? state.reached };
}

const euros = v.pipe(v.number(), v.finite(), v.minValue(0));
const savedQuiz = v.object({
  variant: v.optional(v.picklist(["challenge", "challenge-fb"]), "challenge"),
  entrant: v.nullish(
    v.object({
      id: v.optional(v.pipe(v.string(), v.uuid())),
      shareCode: v.optional(v.custom<string>(isShareCode)),
      eventId: v.nullish(v.string()),
      firstName: v.optional(v.string()),
    }),
    null,
  ),
  step: v.picklist(steps),
  reached: v.optional(v.picklist(steps)),
  guess: euros,
  bonus: euros,
  guess2: v.optional(euros, 0),
  bonus2: v.optional(euros, 0),
  message: v.picklist([0, 1, 2]),
  investor: v.nullable(v.picklist(investors)),
  amount: v.string(),
  sent: v.optional(v.record(v.string(), v.string()), {}),
});

/** A saved quiz to resume, or null if it is damaged or old. An entry lasts as long as its round. */
export function resumeQuiz(saved: unknown, savedAt: number, now: number): QuizState | null {
  const { success, output } = v.safeParse(savedQuiz, saved);
  if (!success) return null;
  const state = { ...output, reached: output.reached ?? output.step };
  if (quizProgress[state.step] > quizProgress[state.reached]) return null;
  if (state.step === "done" && !state.entrant) return null;
  const hasEntry = state.step === "done" && state.entrant?.shareCode && savedAt <= now;
  const isThisRound = hasEntry && amsterdamMonth(savedAt) === amsterdamMonth(now);
  return isThisRound || isResumable(savedAt, now) ? state : null;
}
