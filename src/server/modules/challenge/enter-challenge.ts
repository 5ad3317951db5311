import { randomBytes } from "node:crypto";
import { challengeCapacity } from "~/domain/challenge/challenge-entries";
import { emailKey } from "~/domain/leads/fields/email";
import type { ChallengeFields } from "~/domain/leads/lead-fields";
import { amsterdamDay, amsterdamMonth } from "~/domain/time/amsterdam-time";
import type { IncomingLead, IntakeStep } from "~/server/modules/leads";
import type { Queries } from "~/server/platform/database/tables";
import { entriesIn } from "./standing";

interface Entry {
  id: number;
  round: string;
  share_code: string;
}

/** A person's entry in the month of a moment. */
function entryAt(db: Queries, personId: number, at: number): Promise<Entry | undefined> {
  return db
    .selectFrom("challenge_entries")
    .select(["id", "round", "share_code"])
    .where("person_id", "=", personId)
    .where("round", "=", amsterdamMonth(at))
    .executeTakeFirst();
}

/** `zoe+2@example.com` is Zoë too, and she is not her own friend. */
function mailboxOf(email: string): string {
  return emailKey(email).replace(/\+[^@]*@/, "@");
}

/** Credits those of this round whose link the newcomer used, or who typed in their address. */
async function creditReferrers(
  db: Queries,
  entry: Entry,
  email: string,
  code: string | null,
): Promise<void> {
  const others = db
    .selectFrom("challenge_entries")
    .innerJoin("people", "people.id", "person_id")
    .select(["challenge_entries.id", "email_key"])
    .where("round", "=", entry.round);
  // A code is looked up by its owner, so that a link from an earlier month keeps working.
  const owner = db
    .selectFrom("challenge_entries")
    .select("person_id")
    .where("share_code", "=", code ?? "");
  const inviters = db
    .selectFrom("invitations")
    .select("entry_id")
    .where("email_key", "=", emailKey(email));
  const referrers = [
    ["link", await others.where("person_id", "in", owner).execute()],
    ["form", await others.where("challenge_entries.id", "in", inviters).execute()],
  ] as const;
  for (const [via, found] of referrers) {
    for (const { id, email_key } of found) {
      if (mailboxOf(email_key) === mailboxOf(email)) continue;
      await db
        .insertInto("referrals")
        .values({ entry_id: id, friend_entry_id: entry.id, via })
        .onConflict((conflict) => conflict.doNothing())
        .execute();
    }
  }
}

async function entryFor(
  db: Queries,
  entrant: IncomingLead,
  referredBy: string | null,
): Promise<Entry> {
  const { personId, id: submissionId, at } = entrant;
  const known = await entryAt(db, personId, at);
  if (known) {
    // A clean signup makes an entry count that a flagged one began.
    if (!entrant.flag) {
      await db
        .updateTable("challenge_entries")
        .set({ submission_id: submissionId })
        .where("id", "=", known.id)
        .execute();
    }
    return known;
  }
  const entry = await db
    .insertInto("challenge_entries")
    .values({
      person_id: personId,
      round: amsterdamMonth(at),
      share_code: randomBytes(12).toString("hex"),
      submission_id: submissionId,
      created_at: at,
      day: amsterdamDay(at),
    })
    .returning(["id", "round", "share_code"])
    .executeTakeFirstOrThrow();
  // Only joining counts: two entrants cannot refer each other by signing up again.
  await creditReferrers(db, entry, entrant.email, referredBy);
  return entry;
}

/** Enters a person in this month's draw, once, and returns the code of their personal link. */
async function enterChallenge(
  transaction: Queries,
  entrant: IncomingLead,
  { referredBy, friends }: ChallengeFields,
): Promise<string> {
  const entry = await entryFor(transaction, entrant, referredBy);
  for (const friend of friends.filter((typed) => typed !== null)) {
    await transaction
      .insertInto("invitations")
      .values({ entry_id: entry.id, email_key: emailKey(friend.email), name: friend.name })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }
  return entry.share_code;
}

export const challengeStep: IntakeStep = {
  beforeCheck: (body, { challenge }) =>
    challenge.friends === "fields" ? body : { ...body, enableFriends: false },
  async isWaitlisted({ challenge, personId, at }, { transaction, settings }): Promise<boolean> {
    const capacity = challenge && challengeCapacity(settings);
    if (capacity === undefined || (await entryAt(transaction, personId, at))) return false;
    return (await entriesIn(transaction, amsterdamMonth(at))) >= capacity;
  },
  onStored: async (lead, { transaction }) =>
    lead.challenge && !lead.waitingList && !lead.isTest
      ? { shareCode: await enterChallenge(transaction, lead, lead.challenge) }
      : undefined,
  onRepeat: async ({ challenge, personId, at }, { transaction }) =>
    challenge && { shareCode: (await entryAt(transaction, personId, at))?.share_code },
};
