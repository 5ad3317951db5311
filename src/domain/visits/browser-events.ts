import type { AnalyticsName } from "./analytics-catalogue";
import type { FlowEventName } from "./flow-events";

/** An answer or a button press in the challenge, the questionnaire or the trial flow. */
export interface FlowEvent {
  type: "flow";
  name: FlowEventName;
  answer: string;
  /** One person's way through a flow. Without it, the answer is that of the browser's latest lead. */
  run?: string;
}

export const formOutcomes = ["started", "completed", "Form validation failed", "failed"] as const;

/** A line of the form-step log. It stays in our database and never holds a field's value. */
export interface FormStepEvent {
  type: "form_step";
  form: string;
  step: string;
  outcome: (typeof formOutcomes)[number];
  /** Since the visitor began this form. */
  elapsedMs: number;
}

export interface AnalyticsEvent {
  type: "analytics";
  name: AnalyticsName;
  data: object;
}

export interface ConsentEvent {
  type: "consent";
  granted: boolean;
}

export type BrowserEvent = FlowEvent | FormStepEvent | AnalyticsEvent | ConsentEvent;

/** An event as it is queued and posted. Its id makes a second post harmless. */
export type StampedEvent = BrowserEvent & { id: string; page: string; at: number };

export const eventsPerBatch = 50;
