export const freeTextLimit = 2000;

export const questionIds = [
  "frustration",
  "impactAnswer",
  "strategy",
  "experience",
  "goals",
] as const;
export type QuestionId = (typeof questionIds)[number];

export interface SurveyQuestion {
  id: QuestionId;
  question: string;
  subText?: string;
  type: "radio" | "textarea";
  options: string[];
  /** The option that opens a field for free text: "Anders". */
  other?: string;
}

/** By question id, with the free text beside "Anders" under the id plus `Other`. */
export type SurveyAnswers = Partial<Record<QuestionId | `${QuestionId}Other`, string>>;

function tidy(text: string | undefined): string {
  return (text ?? "").trim().slice(0, freeTextLimit);
}

/** A question's fields as they are sent: free text only while "Anders" is chosen. Null if incomplete. */
export function completeFields(
  question: SurveyQuestion,
  answers: SurveyAnswers,
): SurveyAnswers | null {
  const { id, type, options, other } = question;
  const value = tidy(answers[id]);
  if (type === "textarea") return value ? { [id]: value } : null;
  if (options.includes(value)) return { [id]: value };
  const freeText = tidy(answers[`${id}Other`]);
  return value === other && freeText ? { [id]: value, [`${id}Other`]: freeText } : null;
}

/** One answer in one line: "Anders: {text}" where there is free text. */
export function answerLine(id: QuestionId, fields: SurveyAnswers): string {
  return [fields[id], fields[`${id}Other`]].filter(Boolean).join(": ");
}

/** Every field of the questionnaire, empty where nothing applies. */
export function allAnswers(questions: SurveyQuestion[], answers: SurveyAnswers): SurveyAnswers {
  const all: SurveyAnswers = {};
  for (const question of questions) {
    all[question.id] = "";
    if (question.other) all[`${question.id}Other`] = "";
    Object.assign(all, completeFields(question, answers));
  }
  return all;
}
