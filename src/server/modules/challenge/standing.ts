import type { SelectQueryBuilder } from "kysely";
import { sql } from "kysely";
import { type EntryStanding, ticketsFor } from "~/domain/challenge/challenge-entries";
import { amsterdamMonth } from "~/domain/time/amsterdam-time";
import { isTrusted } from "~/server/modules/leads";
import type { Queries, Tables } from "~/server/platform/database/tables";

/** The entries that take part in a draw: those whose signup is not held back as a suspected bot. */
function countedEntries(
  db: Queries,
): SelectQueryBuilder<Tables, "challenge_entries" | "submissions", object> {
  return db
    .selectFrom("challenge_entries")
    .innerJoin("submissions", "submissions.id", "challenge_entries.submission_id")
    .where(isTrusted);
}

/** A round's entries that count, each with the number of its friends who do. */
export function roundEntries(
  db: Queries,
  round: string,
): SelectQueryBuilder<Tables, "challenge_entries" | "submissions", { friends: number }> {
  const friends = sql<number>`(
    select count(*) from referrals
    join challenge_entries as friend on friend.id = referrals.friend_entry_id
    join submissions as signup on signup.id = friend.submission_id
    where referrals.entry_id = challenge_entries.id and ${isTrusted})`;
  return countedEntries(db).where("round", "=", round).select(friends.as("friends"));
}

export async function standingOf(
  db: Queries,
  shareCode: string,
  capacity: number | undefined,
): Promise<EntryStanding | undefined> {
  const entry = await db
    .selectFrom("challenge_entries")
    .innerJoin("submissions", "submissions.id", "submission_id")
    .select(["challenge_entries.id", "round", isTrusted.as("isTrusted")])
    .where("share_code", "=", shareCode)
    .executeTakeFirst();
  if (!entry) return undefined;
  const { friends } = await countedEntries(db)
    .innerJoin("referrals", "referrals.friend_entry_id", "challenge_entries.id")
    .where("referrals.entry_id", "=", entry.id)
    .select((row) => row.fn.countAll<number>().as("friends"))
    .executeTakeFirstOrThrow();
  const entries = ticketsFor(friends);
  return {
    friends: entries - 1,
    entries,
    ended: entry.round < amsterdamMonth(Date.now()),
    held: !entry.isTrusted,
    full: capacity !== undefined && (await entriesIn(db, entry.round)) >= capacity,
  };
}

export async function entriesIn(db: Queries, round: string): Promise<number> {
  const { entries } = await countedEntries(db)
    .where("round", "=", round)
    .select((row) => row.fn.countAll<number>().as("entries"))
    .executeTakeFirstOrThrow();
  return entries;
}
