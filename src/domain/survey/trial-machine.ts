import * as v from "valibot";
import {
  type Answer,
  type FlowTurn,
  isResumable,
  type SentAnswers,
  turnTo,
} from "~/domain/visits/flow-turn";
import {
  allAnswers,
  answerLine,
  completeFields,
  questionIds,
  type SurveyAnswers,
  type SurveyDrafts,
  type SurveyQuestion,
} from "./survey";

/** One person's way through the trial's pages. `/welcome` and the questionnaire share it. */
export interface TrialState {
  /** Ties the answers to the signup, whichever comes first. Null until either is sent. */
  run: string | null;
  /** `eventId` is the id of their Lead at the ad platforms, if they are one. */
  lead: { id: string; eventId?: string | null; firstName: string } | null;
  step: "signup" | "offer" | "survey";
  /** The open question, or the number of questions after the last. */
  question: number;
  /** What the questions show, submitted or not. */
  drafts: SurveyDrafts;
  answers: SurveyAnswers;
  /** Every question was answered before the signup. */
  cameSurveyed: boolean;
  sent: SentAnswers;
}

export interface TrialFacts {
  questions: SurveyQuestion[];
  /** Both trials can be bought. With one, there is nothing to offer and nothing to earn. */
  hasChoice: boolean;
}

export type TrialScreen = "signup" | "offer" | "survey" | "completion";

export type TrialAction =
  | { type: "signUp"; lead: NonNullable<TrialState["lead"]> }
  /** Shows the signup again. The next one takes over the answers and the days that they earned. */
  | { type: "changeAddress" }
  /** Leaves the signup without sending it again. */
  | { type: "carryOn" }
  | { type: "accept" | "decline" | "start" }
  | { type: "enter"; fields: SurveyDrafts }
  /** Names its question, so a double tap or a second tab cannot answer the next one. */
  | { type: "answer"; question: number }
  /** Sends the finished survey without waiting for a signup. */
  | { type: "report" };

export const freshTrial: TrialState = {
  run: null,
  lead: null,
  step: "signup",
  question: 0,
  drafts: {},
  answers: {},
  cameSurveyed: false,
  sent: {},
};

const questionCount = questionIds.length;

function hasAllAnswers({ answers }: TrialState): boolean {
  return questionIds.every((id) => answers[id]);
}

/** A browser without storage brings only the fact from the questionnaire, not the answers. */
export function isSurveyed(state: TrialState): boolean {
  return state.cameSurveyed || hasAllAnswers(state);
}

export function trialScreen({ step, question }: TrialState, facts: TrialFacts): TrialScreen {
  if (step === "signup") return step;
  return !facts.hasChoice || (step === "survey" && question === questionCount)
    ? "completion"
    : step;
}

function surveyEnd(state: TrialState, { questions }: TrialFacts): Answer[] {
  if (!hasAllAnswers(state)) return [];
  return [
    { name: "survey_complete", answer: JSON.stringify(allAnswers(questions, state.answers)) },
    { name: "survey_complete_step", answer: "completed" },
  ];
}

function pastSignup(state: TrialState): TrialState {
  return isSurveyed(state)
    ? { ...state, step: "survey", question: questionCount }
    : { ...state, step: "offer" };
}

function answer(state: TrialState, facts: TrialFacts): FlowTurn<TrialState> {
  const question = facts.questions[state.question];
  const fields = question && completeFields(question, state.drafts);
  if (!question || !fields) return turnTo(state);
  const { [`${question.id}Other` as const]: _replaced, ...others } = state.answers;
  const answers = { ...others, ...fields };
  const after = { ...state, answers, question: state.question + 1 };
  const line = { name: question.id, answer: answerLine(question.id, fields) };
  if (after.question < questionCount) return turnTo(after, [line]);
  return state.lead
    ? turnTo(pastSignup(after), [line, ...surveyEnd(after, facts)])
    : turnTo({ ...after, cameSurveyed: true }, [line]);
}

export function trialTurn(
  state: TrialState,
  action: TrialAction,
  facts: TrialFacts,
): FlowTurn<TrialState> {
  switch (action.type) {
    case "signUp": {
      // Whatever follows a signup in the webhooks must follow the new one too.
      const answersOnly = Object.fromEntries(questionIds.map((id) => [id, state.sent[id]]));
      const isNew = state.lead !== null && state.lead.id !== action.lead.id;
      const after = { ...state, lead: action.lead, sent: isNew ? answersOnly : state.sent };
      return turnTo(pastSignup(after), surveyEnd(after, facts));
    }
    case "changeAddress":
      return turnTo({ ...state, step: "signup" });
    case "carryOn":
      return turnTo(state.lead ? pastSignup(state) : state);
    case "accept":
      if (state.step !== "offer") return turnTo(state);
      return turnTo({ ...state, step: "survey" }, [
        { name: "trial_extension_offer", answer: "YES" },
      ]);
    case "decline":
      return turnTo(state, [{ name: "trial_extension_offer", answer: "NO" }]);
    case "start":
      return turnTo(state, [{ name: "start_trial", answer: "true" }]);
    case "enter":
      return turnTo({ ...state, drafts: { ...state.drafts, ...action.fields } });
    case "answer":
      // The questionnaire keeps showing its last question after the end.
      return action.question === openQuestion(state)
        ? answer({ ...state, question: action.question }, facts)
        : turnTo(state);
    case "report":
      return turnTo(state, surveyEnd(state, facts));
  }
}

export function openQuestion({ question }: TrialState): number {
  return Math.min(question, questionCount - 1);
}

/** The screen before the one that `/welcome` shows, or null on the first. */
export function trialBack(state: TrialState, facts: TrialFacts): TrialState | null {
  const screen = trialScreen(state, facts);
  if (screen === "signup") return null;
  const skippedSurvey = screen === "completion" && (state.cameSurveyed || !facts.hasChoice);
  if (screen === "offer" || skippedSurvey) return { ...state, step: "signup" };
  return state.question > 0
    ? { ...state, question: state.question - 1 }
    : { ...state, step: "offer" };
}

/** What the browser's Forward does: only what the visitor has done before. */
export function trialForward(state: TrialState): TrialAction | null {
  if (state.step === "signup") return { type: "carryOn" };
  if (state.step === "survey") return surveyForward(state);
  return state.sent.trial_extension_offer === "YES" ? { type: "accept" } : null;
}

export function surveyForward({ question, answers }: TrialState): TrialAction | null {
  const id = questionIds[question];
  return id && answers[id] ? { type: "answer", question } : null;
}

const texts = v.record(v.string(), v.string());
const savedTrial = v.object({
  run: v.nullable(v.pipe(v.string(), v.uuid())),
  lead: v.nullable(
    v.object({ id: v.string(), eventId: v.nullish(v.string()), firstName: v.string() }),
  ),
  step: v.picklist(["signup", "offer", "survey"]),
  question: v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(questionCount)),
  drafts: texts,
  answers: texts,
  cameSurveyed: v.boolean(),
  sent: v.record(v.string(), v.optional(v.string())),
});

/** A saved trial to resume. An old or damaged one gives null, and the visitor starts afresh. */
export function resumeTrial(saved: unknown, savedAt: number, now: number): TrialState | null {
  return isResumable(savedAt, now) && v.is(savedTrial, saved) ? saved : null;
}
