import type { Filter } from "~/domain/reports/filter";
import {
  choiceQuestions,
  type FunnelName,
  funnelSteps,
  type SurveyTexts,
} from "~/domain/reports/funnels";
import type { AnswerSpread, Funnel } from "~/domain/reports/reports";
import type { Queries } from "~/server/platform/database/tables";
import { readCounts, readTotal } from "./read-counts";

async function readFunnel(db: Queries, name: FunnelName, filter: Filter): Promise<Funnel> {
  const steps = funnelSteps[name].map(async (step) => ({
    name: step,
    visitors: await readTotal(db, `${name}:${step}`, filter),
  }));
  return { name, steps: await Promise.all(steps) };
}

export function readFunnels(db: Queries, filter: Filter): Promise<Funnel[]> {
  const names = Object.keys(funnelSteps) as FunnelName[];
  return Promise.all(names.map((name) => readFunnel(db, name, filter)));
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
