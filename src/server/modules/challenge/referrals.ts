import { emailKey, mailboxOf } from "~/domain/leads/fields/email";
import type { ChallengeFields } from "~/domain/leads/lead-fields";
import type { Queries } from "~/server/platform/database/tables";

interface Newcomer {
  id: number;
  round: string;
  mailbox: string;
}

/** Credits those of this round whose link the newcomer used, or who typed in their address. */
export async function creditReferrers(
  db: Queries,
  { id, round, mailbox }: Newcomer,
  code: string | null,
): Promise<void> {
  const others = db
    .selectFrom("challenge_entries")
    .select("id")
    .where("round", "=", round)
    .where("mailbox", "!=", mailbox);
  // A code is looked up by its owner, so that a link from an earlier month keeps working.
  const owner = db
    .selectFrom("challenge_entries")
    .select("mailbox")
    .where("share_code", "=", code ?? "");
  const inviters = db.selectFrom("invitations").select("entry_id").where("mailbox", "=", mailbox);
  const referrers = [
    ["link", await others.where("mailbox", "in", owner).execute()],
    ["form", await others.where("id", "in", inviters).execute()],
  ] as const;
  for (const [via, found] of referrers) {
    for (const referrer of found) {
      await db
        .insertInto("referrals")
        .values({ entry_id: referrer.id, friend_entry_id: id, via })
        .onConflict((conflict) => conflict.doNothing())
        .execute();
    }
  }
}

export async function inviteFriends(
  db: Queries,
  entryId: number,
  friends: ChallengeFields["friends"],
): Promise<void> {
  for (const { name, email } of friends.filter((typed) => typed !== null)) {
    await db
      .insertInto("invitations")
      .values({ entry_id: entryId, email_key: emailKey(email), mailbox: mailboxOf(email), name })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }
}
