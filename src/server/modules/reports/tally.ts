import { sql } from "kysely";
import { alwaysFirst } from "~/domain/reports/firsts";
import type { SurveyOptions } from "~/domain/reports/funnels";
import { isTrusted } from "~/server/modules/leads/trusted";
import type { CountedTable, Queries } from "~/server/platform/database/tables";
import { addCounts, withFirsts } from "./add-counts";
import {
  eventColumns,
  eventSightings,
  signupSightings,
  submissionColumns,
  submissionSighting,
} from "./sightings";

/** How much of their day is read back for a batch of browsers, so that a script cannot stall us. */
const mostEarlier = 12_000;

/** The sequence up to which a table has been counted. Writers take turns, so none commits late. */
export async function readMark(db: Queries, name: CountedTable): Promise<number> {
  const query = db.selectFrom("count_marks").select("sequence").where("name", "=", name);
  return (await query.executeTakeFirst())?.sequence ?? 0;
}

async function moveMark(transaction: Queries, name: CountedTable, sequence: number): Promise<void> {
  await transaction
    .insertInto("count_marks")
    .values({ name, sequence })
    .onConflict((conflict) => conflict.column("name").doUpdateSet({ sequence }))
    .execute();
}

function sessionsOf(rows: { session_id: string }[]): string[] {
  return [...new Set(rows.map(({ session_id }) => session_id))];
}

/** Adds the next events to the daily counts, and returns how many. */
export async function tallyEvents(
  transaction: Queries,
  most: number,
  options: SurveyOptions,
): Promise<number> {
  const mark = await readMark(transaction, "events");
  const events = transaction.selectFrom("events").select(eventColumns);
  const fresh = await events.where("sequence", ">", mark).orderBy("sequence").limit(most).execute();
  const newest = fresh.at(-1);
  if (!newest) return 0;

  const earlier = await events
    .where("session_id", "in", sessionsOf(fresh))
    .where("sequence", "<=", mark)
    // As an expression, so that the index on browsers is not given up for the one on days.
    .where(sql<string>`(day || '')`, "in", [...new Set(fresh.map(({ day }) => day))])
    .limit(Math.max(mostEarlier, most * 25))
    .execute();
  const [before = [], now = []] = [earlier, fresh].map((rows) =>
    rows.flatMap((event) => eventSightings(event, options)),
  );
  await addCounts(transaction, withFirsts(before, now));
  await moveMark(transaction, "events", newest.sequence);
  return fresh.length;
}

/** A person is a lead once, through their first submission that is not held back. */
async function countSubmissions(
  transaction: Queries,
  sequences: number[],
  mark: number,
): Promise<void> {
  const real = transaction
    .selectFrom("submissions")
    .select(submissionColumns)
    .where(isTrusted)
    .where("is_test", "=", 0);
  const fresh = await real.where("sequence", "in", sequences).orderBy("sequence").execute();
  if (fresh.length === 0) return;
  const earlier = await real
    .where("session_id", "in", sessionsOf(fresh))
    .where("sequence", "<=", mark)
    .limit(mostEarlier)
    .execute();
  const newPeople = await transaction
    .updateTable("people")
    .set({ counted: 1 })
    .where("id", "in", [...new Set(fresh.map(({ person_id }) => person_id))])
    .where("counted", "=", 0)
    .returning("id")
    .execute();

  const uncounted = new Set(newPeople.map(({ id }) => id));
  const leads = fresh
    .filter(({ person_id }) => uncounted.delete(person_id))
    .map((first) => ({ ...submissionSighting(first, "lead"), firsts: alwaysFirst }));
  const others = earlier.filter(({ sequence }) => !sequences.includes(sequence));
  const signups = withFirsts(others.flatMap(signupSightings), fresh.flatMap(signupSightings));
  await addCounts(transaction, [...leads, ...signups]);
}

export async function tallySubmissions(transaction: Queries, most: number): Promise<number> {
  const mark = await readMark(transaction, "submissions");
  const next = await transaction
    .selectFrom("submissions")
    .select("sequence")
    .where("sequence", ">", mark)
    .orderBy("sequence")
    .limit(most)
    .execute();
  const sequences = next.map(({ sequence }) => sequence);
  const newest = sequences.at(-1);
  if (newest === undefined) return 0;
  await countSubmissions(transaction, sequences, mark);
  await moveMark(transaction, "submissions", newest);
  return sequences.length;
}

/** Counts the submissions that the tally passed over while they were held back. */
export async function tallyReleased(transaction: Queries, sequences: number[]): Promise<void> {
  const mark = await readMark(transaction, "submissions");
  const passed = sequences.filter((sequence) => sequence <= mark);
  if (passed.length > 0) await countSubmissions(transaction, passed, mark);
}
