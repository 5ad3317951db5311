import type { FlowEventName } from "./flow-events";

export interface Answer {
  name: FlowEventName;
  answer: string;
}

/** The last answer that went out under each name. */
export type SentAnswers = Partial<Record<FlowEventName, string>>;

/** What an action makes of a flow: its next state, and the events to send. */
export interface FlowTurn<State> {
  state: State;
  events: Answer[];
}

/** Sends only what is news, so that no tab, reload or step back repeats an answer. */
export function turnTo<State extends { sent: SentAnswers }>(
  state: State,
  answers: Answer[] = [],
): FlowTurn<State> {
  const events = answers.filter(({ name, answer }) => state.sent[name] !== answer);
  const sent = { ...state.sent };
  for (const { name, answer } of events) sent[name] = answer;
  return { state: { ...state, sent }, events };
}

/** After this long it is a new visit, and perhaps another person: they get the signup again. */
const resumableMs = 6 * 60 * 60 * 1000;

export function isResumable(savedAt: number, now: number): boolean {
  return Math.abs(now - savedAt) < resumableMs;
}
