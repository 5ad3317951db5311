import type { Filter } from "~/domain/reports/filter";
import {
  choiceQuestions,
  type FunnelName,
  funnelSteps,
  type SurveyTexts,
} from "~/domain/reports/funnels";
import type { AnswerSpread, Funnel } from "~/domain/reports/reports";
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

/** In the survey's order, then options that have since been reworded, then free text. */
export function readAnswers(
  db: Queries,
  filter: Filter,
  { questions, options }: SurveyTexts,
): Promise<AnswerSpread[]> {
  const spreads = choiceQuestions.map(async (id) => {
    const rows = await readCounts(db, [`answer:${id}`], filter, ["answer"]);
    const counts = new Map(rows.map(({ answer, count }) => [answer, count]));
    const chosen = new Set([...options[id], ...[...counts.keys()].sort().reverse()]);
    const answers = [...chosen].map((answer) => ({ answer, count: counts.get(answer) ?? 0 }));
    return { id, question: questions[id], answers };
  });
  return Promise.all(spreads);
}
