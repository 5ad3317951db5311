import { sql } from "kysely";
import { fullMask } from "~/domain/reports/first-seen";
import type { Site } from "~/domain/site/site";
import { isTrusted } from "~/server/modules/leads";
import { readOptionNumbers, withFormerPages } from "~/server/modules/shown";
import type { CountedTable, Queries } from "~/server/platform/database/tables";
import { addCounts, withFirstSeenMasks } from "./add-counts";
import {
  eventColumns,
  eventObservations,
  type Observation,
  type SubmissionRow,
  signupObservations,
  submissionColumns,
  submissionObservation,
} from "./observations";

/** A batch reads back at most this many rows of the same browsers, so a script cannot stall it. */
const maxLookbackRows = 12_000;

/** The sequence up to which a table has been counted. Writers take turns, so none commits late. */
export async function readWatermark(db: Queries, name: CountedTable): Promise<number> {
  const query = db.selectFrom("count_marks").select("sequence").where("name", "=", name);
  return (await query.executeTakeFirst())?.sequence ?? 0;
}

async function moveWatermark(
  transaction: Queries,
  name: CountedTable,
  sequence: number,
): Promise<void> {
  await transaction
    .insertInto("count_marks")
    .values({ name, sequence })
    .onConflict((conflict) => conflict.column("name").doUpdateSet({ sequence }))
    .execute();
}

function sessionsOf(rows: { session_id: string }[]): string[] {
  return [...new Set(rows.map(({ session_id }) => session_id))];
}

function pathsOf(rows: { page: string }[]): string[] {
  return rows.map(({ page }) => page);
}

/** Adds the next events to the daily counts, and returns how many. */
export async function rollUpEvents(
  transaction: Queries,
  limit: number,
  site: Site,
): Promise<number> {
  const watermark = await readWatermark(transaction, "events");
  const events = transaction.selectFrom("events").select(eventColumns);
  const fresh = await events
    .where("sequence", ">", watermark)
    .orderBy("sequence")
    .limit(limit)
    .execute();
  const newest = fresh.at(-1);
  if (!newest) return 0;

  const earlier = await events
    .where("session_id", "in", sessionsOf(fresh))
    .where("sequence", "<=", watermark)
    // Writing the day as an expression makes the database use the index on sessions, not on days.
    .where(sql<string>`(day || '')`, "in", [...new Set(fresh.map(({ day }) => day))])
    .limit(Math.max(maxLookbackRows, limit * 25))
    .execute();
  const { standard, options } = site.surveyTexts();
  const wordings = await readOptionNumbers(transaction, [standard, options]);
  const pages = await withFormerPages(transaction, site, pathsOf([...earlier, ...fresh]));
  const [before = [], now = []] = [earlier, fresh].map((rows) =>
    rows.flatMap((event) => eventObservations(event, pages, wordings)),
  );
  await addCounts(transaction, withFirstSeenMasks(before, now));
  await moveWatermark(transaction, "events", newest.sequence);
  return fresh.length;
}

/** A person is a lead once, through their first submission that is not held back. */
async function countSubmissions(
  transaction: Queries,
  sequences: number[],
  watermark: number,
  site: Site,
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
    .where("sequence", "<=", watermark)
    .limit(maxLookbackRows)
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
    .map((first) => ({ ...submissionObservation(first, "lead"), firsts: fullMask }));
  const others = earlier.filter(({ sequence }) => !sequences.includes(sequence));
  const pages = await withFormerPages(transaction, site, pathsOf([...others, ...fresh]));
  const observe = (row: SubmissionRow): Observation[] => signupObservations(row, pages);
  const signups = withFirstSeenMasks(others.flatMap(observe), fresh.flatMap(observe));
  await addCounts(transaction, [...leads, ...signups]);
}

export async function rollUpSubmissions(
  transaction: Queries,
  limit: number,
  site: Site,
): Promise<number> {
  const watermark = await readWatermark(transaction, "submissions");
  const next = await transaction
    .selectFrom("submissions")
    .select("sequence")
    .where("sequence", ">", watermark)
    .orderBy("sequence")
    .limit(limit)
    .execute();
  const sequences = next.map(({ sequence }) => sequence);
  const newest = sequences.at(-1);
  if (newest === undefined) return 0;
  await countSubmissions(transaction, sequences, watermark, site);
  await moveWatermark(transaction, "submissions", newest);
  return sequences.length;
}

/** For `releaseHeld`: counts the submissions that the rollup passed over while they were held back. */
export function rollUpReleased(
  site: Site,
): (transaction: Queries, sequences: number[]) => Promise<void> {
  return async (transaction, sequences) => {
    const watermark = await readWatermark(transaction, "submissions");
    const passed = sequences.filter((sequence) => sequence <= watermark);
    if (passed.length > 0) await countSubmissions(transaction, passed, watermark, site);
  };
}
