import { questionIds } from "~/domain/survey/survey";
import type { BrowserEvent } from "~/domain/visits/browser-events";

const watching = ["view", "watched_0", "watched_25", "watched_50", "watched_75"] as const;

export const funnelSteps = {
  capture: ["view", "start", "signup"],
  challenge: [
    "view",
    "start",
    "signup",
    "schultz_guess",
    "schultz_own_profit",
    "mullin_guess",
    "mullin_own_profit",
    "ROI_question",
    "Investment_amount",
    "completed",
  ],
  trial: [
    "view",
    "start",
    "signup",
    "trial_extension_offer",
    "extended",
    ...questionIds,
    "start_trial",
  ],
  video: [...watching, "vsl_dual_offer_shown", "vsl_offer_selected"],
  questionnaire: ["view", ...questionIds],
  homeVideo: [...watching, "watched_100"],
} as const;

export type FunnelName = keyof typeof funnelSteps;
export type StepName = (typeof funnelSteps)[FunnelName][number];

export const choiceQuestions = ["frustration", "impactAnswer", "strategy", "experience"] as const;
export type ChoiceQuestion = (typeof choiceQuestions)[number];

export type SurveyOptions = Record<ChoiceQuestion, string[]>;

/** The survey as it is worded now. */
export interface SurveyTexts {
  questions: Record<ChoiceQuestion, string>;
  options: SurveyOptions;
  /** The options in our own wording. */
  standard: SurveyOptions;
}

/** What is counted per day. These names are stored. */
export type Metric =
  "visit" | "bot" | "lead" | `${FunnelName}:${StepName}` | `answer:${ChoiceQuestion}`;

export interface FunnelEvent {
  type: BrowserEvent["type"] | "signup";
  name: string;
  detail: string;
}

function stepsOf({ type, name, detail }: FunnelEvent): string[] {
  if (type === "signup") return ["signup"];
  if (type === "form_step") return name === "lead" ? ["start"] : [];
  if (name === "page_view") return ["view"];
  if (name === "trial_extension_offer" && detail === "YES") return [name, "extended"];
  if (name !== "video_progress") return [name];
  // Skipping ahead passes the earlier quarters too.
  const reached: number = JSON.parse(detail).video_progress;
  return [0, 25, 50, 75, 100].filter((mark) => mark <= reached).map((mark) => `watched_${mark}`);
}

/** The steps of a page's funnel that an event on that page reaches. */
export function stepMetrics(funnel: FunnelName | undefined, event: FunnelEvent): Metric[] {
  if (!funnel) return [];
  const reached = stepsOf(event);
  return funnelSteps[funnel]
    .filter((step) => reached.includes(step))
    .map((step): Metric => `${funnel}:${step}`);
}
