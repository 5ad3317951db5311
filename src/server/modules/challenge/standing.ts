import { type RawBuilder, type SelectQueryBuilder, sql } from "kysely";
import { type EntryStanding, ticketsFor } from "~/domain/challenge/challenge-entries";
import type { Settings } from "~/domain/settings/schema";
import { amsterdamMonth } from "~/domain/time/amsterdam-time";
import { isTrusted } from "~/server/modules/leads";
import { hasConfirmedAddress } from "~/server/modules/recipients";
import type { Queries, Tables } from "~/server/platform/database/tables";

export type DrawRules = Partial<Pick<Settings["challenge"], "confirmedOnly">>;

/**
 * An entrant is a mailbox. It can have several entries in a round, each with a link that works, and
 * the first of those that is neither held nor struck stands for it.
 */
function standsForMailbox(entry: string, { confirmedOnly }: DrawRules): RawBuilder<boolean> {
  const column = (name: string): RawBuilder<unknown> => sql.ref(`${entry}.${name}`);
  const confirmed = confirmedOnly ? sql`and ${hasConfirmedAddress("twin.person_id")}` : sql``;
  return sql<boolean>`${column("id")} = (
    select min(twin.id) from challenge_entries as twin
    join submissions as signup on signup.id = twin.submission_id
    where twin.mailbox = ${column("mailbox")} and twin.round = ${column("round")}
      and twin.struck_at is null and ${isTrusted} ${confirmed})`;
}

const friendsJoined = (rules: DrawRules): RawBuilder<number> => sql<number>`(
  select count(distinct friend.id) from challenge_entries as own
  join referrals on referrals.entry_id = own.id
  join challenge_entries as friend on friend.id = referrals.friend_entry_id
  where own.mailbox = challenge_entries.mailbox and own.round = challenge_entries.round
    and friend.mailbox != own.mailbox and ${standsForMailbox("friend", rules)})`;

/** A round's entrants who take part, each with the number of their friends who do. */
export function roundEntries(
  db: Queries,
  round: string,
  rules: DrawRules,
): SelectQueryBuilder<Tables, "challenge_entries" | "submissions", { friends: number }> {
  return db
    .selectFrom("challenge_entries")
    .innerJoin("submissions", "submissions.id", "challenge_entries.submission_id")
    .where("round", "=", round)
    .where(standsForMailbox("challenge_entries", rules))
    .select(friendsJoined(rules).as("friends"));
}

/** The entries that take a spot. A mailbox takes one, however many it has. */
export function countedEntries(
  db: Queries,
  round: string,
): SelectQueryBuilder<Tables, "challenge_entries" | "submissions", object> {
  return db
    .selectFrom("challenge_entries")
    .innerJoin("submissions", "submissions.id", "submission_id")
    .where("round", "=", round)
    .where("struck_at", "is", null)
    .where(isTrusted);
}

export async function entriesIn(db: Queries, round: string): Promise<number> {
  const { entries } = await countedEntries(db, round)
    .select((row) => row.fn.count<number>("mailbox").distinct().as("entries"))
    .executeTakeFirstOrThrow();
  return entries;
}

export async function standingOf(
  db: Queries,
  shareCode: string,
  capacity: number | undefined,
  rules: DrawRules = {},
): Promise<EntryStanding | undefined> {
  const entry = await db
    .selectFrom("challenge_entries")
    .select(["mailbox", "round", friendsJoined(rules).as("friends")])
    .where("share_code", "=", shareCode)
    .executeTakeFirst();
  if (!entry) return undefined;
  const { mailbox, round, friends } = entry;
  const countsUnder = async (some: DrawRules): Promise<boolean> =>
    Boolean(await roundEntries(db, round, some).where("mailbox", "=", mailbox).executeTakeFirst());
  const counted = await countsUnder(rules);
  const entries = ticketsFor(friends);
  return {
    friends: entries - 1,
    entries,
    ended: round < amsterdamMonth(Date.now()),
    held: !counted,
    ...(!counted && (await countsUnder({})) && { awaitsConfirmation: true }),
    full: capacity !== undefined && (await entriesIn(db, round)) >= capacity,
  };
}
