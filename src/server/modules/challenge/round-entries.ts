import { type SelectQueryBuilder, sql } from "kysely";
import { isTrusted } from "~/server/modules/leads";
import type { Queries, Tables } from "~/server/platform/database/tables";
import { countedEntries } from "./standing";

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
