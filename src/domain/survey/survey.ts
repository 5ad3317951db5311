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

/** What the questions show. `Position` is that of the chosen option, which may since read otherwise. */
export type SurveyDrafts = SurveyAnswers & Partial<Record<`${QuestionId}Position`, string>>;

export function choicesOf({ options, other }: SurveyQuestion): string[] {
  return other ? [...options, other] : options;
}

/** The chosen option, as it is worded now. */
export function chosenOption(question: SurveyQuestion, drafts: SurveyDrafts): string | undefined {
  const choices = choicesOf(question);
  const draft = drafts[question.id];
  return (
    choices.find((choice) => choice === draft) ?? choices[Number(drafts[`${question.id}Position`])]
  );
}

function tidy(text: string | undefined): string {
  return (text ?? "").trim().slice(0, freeTextLimit);
}

/** A question's fields as they are sent: free text only while "Anders" is chosen. Null if incomplete. */
export function completeFields(
  question: SurveyQuestion,
  answers: SurveyDrafts,
): SurveyAnswers | null {
  const { id, type, other } = question;
  const value = tidy(answers[id]);
  if (type === "textarea") return value ? { [id]: value } : null;
  const chosen = chosenOption(question, answers);
  if (!chosen) return null;
  if (chosen !== other) return { [id]: value };
  const freeText = tidy(answers[`${id}Other`]);
  return freeText ? { [id]: value, [`${id}Other`]: freeText } : null;
}

/** One answer in one line: "Anders: {text}" where there is free text. */
export function answerLine(id: QuestionId, fields: SurveyAnswers): string {
  return [fields[id], fields[`${id}Other`]].filter(Boolean).join(": ");
}

/** Every field of the questionnaire in the words that were chosen, empty where nothing applies. */
export function allAnswers(questions: SurveyQuestion[], answers: SurveyAnswers): SurveyAnswers {
  const all: SurveyAnswers = {};
  for (const { id, options, other } of questions) {
    const answer = answers[id] ?? "";
    all[id] = answer;
    if (other) all[`${id}Other`] = options.includes(answer) ? "" : (answers[`${id}Other`] ?? "");
  }
  return all;
}
