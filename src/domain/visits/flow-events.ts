import { type QuestionId, questionIds } from "~/domain/survey/survey";

/** What an event's webhook body says besides its answer: a button, or a questionnaire step. */
export type FlowEventRow = { question_id: string } & ({ button_id: string } | { step: string });

const challengeButtons = {
  schultz_guess: "schultz_guess_submit",
  schultz_own_profit: "schultz_profit_submit",
  mullin_guess: "mullin_guess_submit",
  mullin_own_profit: "mullin_profit_submit",
  ROI_question: "roi_submit",
  investment_amount: "investment_amount_input",
  Investment_amount: "investment_submit",
  completed: "quiz_completed",
  timestamp_end: "challenge_end",
} as const;

export type ChallengeEventName = keyof typeof challengeButtons;
type TrialEventName =
  "trial_extension_offer" | "survey_complete" | "survey_complete_step" | "start_trial";
export type FlowEventName = ChallengeEventName | TrialEventName | QuestionId;

/** Which events a page sends. */
export type EventSet = "challenge" | "trial" | "questionnaire";

function pressed(
  name: string,
  button_id: string = name,
  question_id: string = name,
): [string, FlowEventRow] {
  return [name, { question_id, button_id }];
}

const surveyEnd = [
  pressed("survey_complete"),
  pressed("survey_complete_step", "survey_complete_step", "survey_complete"),
];

export const flowEvents: Record<EventSet, ReadonlyMap<string, FlowEventRow>> = {
  challenge: new Map(
    Object.entries(challengeButtons).map(([name, button]) => pressed(name, button)),
  ),
  trial: new Map([
    pressed("trial_extension_offer"),
    ...questionIds.map((id) => pressed(id, `survey_${id}`)),
    ...surveyEnd,
    pressed("start_trial"),
  ]),
  questionnaire: new Map([
    ...questionIds.map((id): [string, FlowEventRow] => [
      id,
      { question_id: id, step: `survey_fb_${id}` },
    ]),
    ...surveyEnd,
  ]),
};
