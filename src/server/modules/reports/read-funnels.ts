import type { Filter } from "~/domain/reports/filter";
import {
  choiceQuestions,
  type FunnelName,
  funnelSteps,
  type SurveyTexts,
} from "~/domain/reports/funnels";
import type { AnswerSpread, Funnel } from "~/domain/reports/reports";
import { presentWording } from "~/domain/survey/option-numbers";
import { readOptionNumbers } from "~/server/modules/shown";
import type { Queries } from "~/server/platform/database/tables";
import { readCounts } from "./read-counts";

export async function readFunnels(db: Queries, filter: Filter): Promise<Funnel[]> {
  const names = Object.keys(funnelSteps) as FunnelName[];
  const metrics = names.flatMap((name) =>
    funnelSteps[name].map((step) => `${name}:${step}` as const),
  );
  const rows = await readCounts(db, metrics, filter, ["metric"]);
  const counts = new Map(rows.map(({ metric, count }) => [metric, count]));
  return names.map((name) => ({
    name,
    steps: funnelSteps[name].map((step) => ({
      name: step,
      visitors: counts.get(`${name}:${step}`) ?? 0,
    })),
  }));
}

/** Each option under its present wording, then any that the survey no longer has, then free text. */
export async function readAnswers(
  db: Queries,
  filter: Filter,
  { questions, options, standard }: SurveyTexts,
): Promise<AnswerSpread[]> {
  const wordings = await readOptionNumbers(db, [standard, options]);
  const spreads = choiceQuestions.map(async (id) => {
    const rows = await readCounts(db, [`answer:${id}`], filter, ["answer"]);
    const counts = new Map<string, number>();
    for (const { answer, count } of rows) {
      const option = presentWording(answer, wordings[id], options[id]);
      counts.set(option, (counts.get(option) ?? 0) + count);
    }
    const chosen = new Set([...options[id], ...[...counts.keys()].sort().reverse()]);
    const answers = [...chosen].map((answer) => ({ answer, count: counts.get(answer) ?? 0 }));
    return { id, question: questions[id], answers };
  });
  return Promise.all(spreads);
}
