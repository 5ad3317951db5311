import { type SelectQueryBuilder, sql } from "kysely";
import type { Database } from "~/server/platform/database/database";
import type { Queries, Tables } from "~/server/platform/database/tables";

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

/** Undoes a strike, and returns for how many. */
export function reinstateCrowd(database: Database, crowd: CrowdKey): Promise<number> {
  return database.write(async (transaction) => {
    const struck = entriesOf(transaction, crowd).where("struck_at", "is not", null);
    const { numUpdatedRows } = await transaction
      .updateTable("challenge_entries")
      .set({ struck_at: null })
      .where("id", "in", struck.select("id"))
      .executeTakeFirstOrThrow();
    return Number(numUpdatedRows);
  });
}
