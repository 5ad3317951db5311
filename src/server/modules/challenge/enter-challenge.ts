import { randomBytes } from "node:crypto";
import { challengeCapacity } from "~/domain/challenge/challenge-entries";
import { mailboxOf } from "~/domain/leads/fields/email";
import type { ChallengeFields } from "~/domain/leads/lead-fields";
import type { LeadReceipt } from "~/domain/leads/lead-request";
import { amsterdamDay, amsterdamMonth } from "~/domain/time/amsterdam-time";
import { timeOrderedId } from "~/domain/visits/ids";
import type { IncomingLead, IntakeStep } from "~/server/modules/leads";
import { keyedHash } from "~/server/platform/database/keyed-hash";
import { lock } from "~/server/platform/database/locks";
import type { Queries } from "~/server/platform/database/tables";
import { type Entry, enteredAs } from "./entered";
import { creditReferrers, inviteFriends } from "./referrals";
import { entrantLock, spotsLock } from "./spots";
import { entriesIn } from "./standing";

async function addEntry(
  db: Queries,
  { id, personId, email, network, at }: IncomingLead,
  { referredBy }: ChallengeFields,
): Promise<Entry> {
  const round = amsterdamMonth(at);
  const entry = await db
    .insertInto("challenge_entries")
    .values({
      person_id: personId,
      round,
      mailbox: mailboxOf(email),
      share_code: randomBytes(12).toString("hex"),
      submission_id: id,
      // The round is part of the hash, so that an address cannot be followed from month to month.
      network_hash: network && (await keyedHash(db)).hash(`entrant ${round}`, network),
      created_at: at,
      day: amsterdamDay(at),
    })
    .returningAll()
    .executeTakeFirstOrThrow();
  // Only joining counts: two entrants cannot refer each other by signing up again.
  await creditReferrers(db, entry, referredBy);
  return entry;
}

/** Enters a mailbox in this month's draw, once. Only the browser that did so gets the link's code. */
async function enterChallenge(
  db: Queries,
  lead: IncomingLead,
  fields: ChallengeFields,
): Promise<string | undefined> {
  const { own, taken, isFirst } = await enteredAs(db, lead);
  const mayEnter = lead.flag ? isFirst : taken.length === 0;
  if (!own && !mayEnter) return undefined;
  if (own?.person_id === lead.personId && !lead.flag) {
    // A clean signup makes an entry count that a held one began, and may correct its name.
    await db
      .updateTable("challenge_entries")
      .set({ submission_id: lead.id })
      .where("id", "=", own.id)
      .execute();
  }
  const entry = own ?? (await addEntry(db, lead, fields));
  await inviteFriends(db, entry.id, fields.friends);
  return entry.share_code;
}

export const challengeStep: IntakeStep = {
  beforeCheck: (body, { challenge }) =>
    challenge.friends === "fields" ? body : { ...body, enableFriends: false },
  async isStranger(lead, { transaction }): Promise<boolean> {
    if (!lead.challenge || lead.isTest) return false;
    await lock(transaction, entrantLock(mailboxOf(lead.email)));
    const { own, taken } = await enteredAs(transaction, lead);
    return !own && taken.some(({ person_id }) => person_id === lead.personId);
  },
  async isWaitlisted(lead, { transaction, settings }): Promise<boolean> {
    const capacity = lead.challenge && challengeCapacity(settings);
    if (capacity === undefined) return false;
    if (!(await enteredAs(transaction, lead)).needsSpot) return false;
    const round = amsterdamMonth(lead.at);
    // Entrants queue for the spots that are left, but not for the waiting list.
    if ((await entriesIn(transaction, round)) >= capacity) return true;
    await lock(transaction, spotsLock(round));
    return (await entriesIn(transaction, round)) >= capacity;
  },
  onStored: async (lead, { transaction }) =>
    lead.challenge && !lead.waitingList && !lead.isTest
      ? { shareCode: await enterChallenge(transaction, lead, lead.challenge) }
      : undefined,
  async onRepeat(lead, { transaction }): Promise<Partial<LeadReceipt> | undefined> {
    if (!lead.challenge) return undefined;
    const { own, isFirst } = await enteredAs(transaction, lead);
    if (own && !lead.waitingList) return { shareCode: own.share_code };
    // A repeat by content may be anyone's, and the stored id would pass for the entrant's retry.
    return !isFirst && lead.requestId === null ? { id: timeOrderedId() } : undefined;
  },
};
