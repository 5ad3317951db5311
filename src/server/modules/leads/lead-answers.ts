import { sql } from "kysely";
import { questionIds } from "~/domain/survey/survey";
import type { FlowEventName } from "~/domain/visits/flow-events";
import type { Queries } from "~/server/platform/database/tables";
import { isTrusted } from "./trusted";

/** The events that are a visitor's answer to a question. */
export const answerColumns = [
  ...questionIds,
  "trial_extension_offer",
  "schultz_guess",
  "schultz_own_profit",
  "mullin_guess",
  "mullin_own_profit",
  "ROI_question",
  "Investment_amount",
] as const satisfies FlowEventName[];

type Answers = Record<string, string | null>;

const unanswered: Answers = Object.fromEntries(answerColumns.map((name) => [name, null]));

/** A browser that gave their address only as a stranger does not answer for them. */
const isTheirOwn = sql<boolean>`not exists (
  select 1 from submissions
  where submissions.session_id = events.session_id and submissions.person_id = events.person_id
  group by submissions.person_id
  having count(*) filter (where flag = 'stranger') > 0 and count(*) filter (where ${isTrusted}) = 0)`;

/** Looks up each person's latest answer to every question, null where they gave none. */
export async function answersOf(
  db: Queries,
  people: number[],
): Promise<(person: number) => Answers> {
  const events = await db
    .selectFrom("events")
    .select(["person_id", "name", "detail"])
    .where("person_id", "in", people)
    .where("type", "=", "flow")
    .where("name", "in", answerColumns)
    .where(isTheirOwn)
    .orderBy("sequence")
    .execute();
  const latest = new Map<number | null, Answers>();
  for (const { person_id, name, detail } of events) {
    latest.set(person_id, { ...(latest.get(person_id) ?? unanswered), [name]: detail });
  }
  return (person) => latest.get(person) ?? unanswered;
}
