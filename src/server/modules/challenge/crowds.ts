import { type SelectQueryBuilder, sql } from "kysely";
import { isTrusted } from "~/server/modules/leads";
import type { Database } from "~/server/platform/database/database";
import { inChunks } from "~/server/platform/database/in-chunks";
import type { Queries, Tables } from "~/server/platform/database/tables";
import { lockSpots } from "./spots";

/** This many entrants from one network address in a round are flagged. A household stays below it. */
export const crowdSize = 5;

/** The entrants of a round who came from one network address. */
export interface Crowd {
  /** The keyed hash of that address. */
  network: string;
  /** Those who are not struck. */
  entrants: number;
  struck: number;
  from: number;
  to: number;
}

interface CrowdKey {
  round: string;
  network: string;
}

export interface CrowdMember {
  personId: number;
  name: string;
  email: string;
  at: number;
}

/** The largest first. */
export function readCrowds(db: Queries, round: string): Promise<Crowd[]> {
  return db
    .selectFrom("challenge_entries")
    .select(({ fn }) => [
      "network_hash as network",
      sql<number>`count(*) - count(struck_at)`.as("entrants"),
      fn.count<number>("struck_at").as("struck"),
      fn.min("created_at").as("from"),
      fn.max("created_at").as("to"),
    ])
    .where("round", "=", round)
    .where("network_hash", "is not", null)
    .groupBy("network_hash")
    .having(sql<boolean>`count(*) >= ${sql.lit(crowdSize)} or count(struck_at) > 0`)
    .orderBy("entrants", "desc")
    .orderBy("from")
    .$narrowType<{ network: string }>()
    .execute();
}

function entriesOf(
  db: Queries,
  { round, network }: CrowdKey,
): SelectQueryBuilder<Tables, "challenge_entries", object> {
  return db
    .selectFrom("challenge_entries")
    .where("round", "=", round)
    .where("network_hash", "=", network);
}

/** Those whom striking the crowd would take out of the draw, in order of arrival. */
export function readCrowd(db: Queries, crowd: CrowdKey): Promise<CrowdMember[]> {
  return entriesOf(db, crowd)
    .innerJoin("submissions", "submissions.id", "submission_id")
    .select(["submissions.person_id as personId", "name", "email"])
    .select("challenge_entries.created_at as at")
    .where("struck_at", "is", null)
    .orderBy("challenge_entries.id")
    .execute();
}

/** Strikes a crowd only if it still has the size that the operator confirmed, and says if it did. */
export function strikeCrowd(
  database: Database,
  crowd: CrowdKey,
  confirmed: number,
): Promise<boolean> {
  return database.write(async (transaction) => {
    const unstruck = entriesOf(transaction, crowd).where("struck_at", "is", null);
    const size = unstruck.select((row) => row.fn.countAll<number>().as("size"));
    const { numUpdatedRows } = await transaction
      .updateTable("challenge_entries")
      .set({ struck_at: Date.now() })
      .where("id", "in", unstruck.select("id"))
      .where(size, "=", confirmed)
      .executeTakeFirstOrThrow();
    return numUpdatedRows > 0;
  });
}

/** Undoes a strike, oldest first. Those for whom there is no spot left stay struck. */
export function reinstateCrowd(
  database: Database,
  crowd: CrowdKey,
  capacity: number = Number.POSITIVE_INFINITY,
): Promise<{ reinstated: number; leftOut: number }> {
  return database.write(async (transaction) => {
    const spots = await lockSpots(transaction, crowd.round, capacity);
    const struck = await entriesOf(transaction, crowd)
      .innerJoin("submissions", "submissions.id", "submission_id")
      .select(["challenge_entries.id", "mailbox", isTrusted.as("needsSpot")])
      .where("struck_at", "is not", null)
      .orderBy("challenge_entries.id")
      .execute();
    const ids: number[] = [];
    for (const { id, mailbox, needsSpot } of struck) {
      if (needsSpot && !spots.hasRoomFor(mailbox)) continue;
      if (needsSpot) spots.give(mailbox);
      ids.push(id);
    }
    const reinstate = transaction.updateTable("challenge_entries").set({ struck_at: null });
    for (const some of inChunks(ids, 1000)) await reinstate.where("id", "in", some).execute();
    return { reinstated: ids.length, leftOut: struck.length - ids.length };
  });
}
