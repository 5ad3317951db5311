import { sql } from "kysely";
import { fullMask } from "~/domain/reports/first-seen";
import type { Site } from "~/domain/site/site";
import { isTrusted } from "~/server/modules/leads";
import { readOptionNumbers, withFormerPages } from "~/server/modules/shown";
import type { Queries } from "~/server/platform/database/tables";
import { addCounts, type MaskedObservation, withFirstSeenMasks } from "./add-counts";
import { isRolledUp } from "./count-queues";
import {
  eventColumns,
  eventObservations,
  type Observation,
  type SubmissionRow,
  signupObservations,
  submissionColumns,
  submissionObservation,
} from "./observations";

// What was counted before is read first, and the batch itself last. The other way round, an erasure
// between the two would make a visitor's second row look like their first.

/** A batch reads back at most this many rows of the same browsers, so a script cannot stall it. */
const maxLookbackRows = 12_000;

function pathsOf(rows: { page: string }[]): string[] {
  return rows.map(({ page }) => page);
}

/** Adds the events that were just taken from the queue to the daily counts. */
export async function countEvents(
  transaction: Queries,
  sequences: number[],
  site: Site,
): Promise<void> {
  const events = transaction.selectFrom("events");
  const batch = events.where("sequence", "in", sequences);
  const earlier = await events
    .select(eventColumns)
    .where("session_id", "in", batch.select("session_id"))
    // Writing the day as an expression makes the database use the index on sessions, not on days.
    .where(sql<string>`(day || '')`, "in", batch.select("day"))
    .where("sequence", "not in", sequences)
    .where(isRolledUp("events"))
    .limit(Math.max(maxLookbackRows, sequences.length * 25))
    .execute();
  const fresh = await batch.select(eventColumns).orderBy("sequence").execute();

  const { standard, options } = site.surveyTexts();
  const wordings = await readOptionNumbers(transaction, [standard, options]);
  const pages = await withFormerPages(transaction, site, pathsOf([...earlier, ...fresh]));
  const [before = [], now = []] = [earlier, fresh].map((rows) =>
    rows.flatMap((event) => eventObservations(event, pages, wordings)),
  );
  await addCounts(transaction, withFirstSeenMasks(before, now));
}

/** The release of an older submission takes the lead over from the one that had it. */
function leadChanges(credited: SubmissionRow[], fresh: SubmissionRow[]): MaskedObservation[] {
  const firsts = new Map(credited.map((row) => [row.person_id, row]));
  const leadOf = (row: SubmissionRow): MaskedObservation => ({
    ...submissionObservation(row, "lead"),
    firsts: fullMask,
  });
  return fresh.flatMap((row) => {
    const former = firsts.get(row.person_id);
    if (former && former.sequence < row.sequence) return [];
    firsts.set(row.person_id, row);
    return former ? [leadOf(row), { ...leadOf(former), count: -1 }] : [leadOf(row)];
  });
}

/** A person is a lead once, through their first submission that is not held back. */
export async function countSubmissions(
  transaction: Queries,
  sequences: number[],
  site: Site,
): Promise<void> {
  const submissions = transaction.selectFrom("submissions");
  const batch = submissions.where("sequence", "in", sequences);
  const counted = submissions
    .where(isTrusted)
    .where("is_test", "=", 0)
    .where("sequence", "not in", sequences)
    .where(isRolledUp("submissions"));
  const earlier = await counted
    .select(submissionColumns)
    .where("session_id", "in", batch.select("session_id"))
    .limit(maxLookbackRows)
    .execute();
  const firsts = counted
    .select(({ fn }) => fn.min("sequence").as("sequence"))
    .where("person_id", "in", batch.select("person_id"))
    .groupBy("person_id");
  const credited = await submissions
    .select(submissionColumns)
    .where("sequence", "in", firsts)
    .execute();
  const fresh = await batch.select(submissionColumns).orderBy("sequence").execute();

  const pages = await withFormerPages(transaction, site, pathsOf([...earlier, ...fresh]));
  const observe = (row: SubmissionRow): Observation[] => signupObservations(row, pages);
  const signups = withFirstSeenMasks(earlier.flatMap(observe), fresh.flatMap(observe));
  await addCounts(transaction, [...leadChanges(credited, fresh), ...signups]);
}
