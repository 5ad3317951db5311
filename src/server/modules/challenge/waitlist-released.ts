import { challengeCapacity } from "~/domain/challenge/challenge-entries";
import { challengeFlows } from "~/domain/delivery/flows";
import { echoSuffix, type Payload } from "~/domain/delivery/webhook-payloads";
import { mailboxOf } from "~/domain/leads/fields/email";
import type { Settings } from "~/domain/settings/schema";
import { amsterdamMonth } from "~/domain/time/amsterdam-time";
import { awaitsReview, type Waitlister } from "~/server/modules/leads";
import { lock } from "~/server/platform/database/locks";
import type { Queries } from "~/server/platform/database/tables";
import { entrantLock, lockSpots } from "./spots";

/** The signups among these that find no spot. The oldest choose first. */
async function findLatecomers(db: Queries, ids: string[], capacity: number): Promise<string[]> {
  const signups = await db
    .selectFrom("submissions")
    .select(["id", "email", "created_at"])
    .where("id", "in", ids)
    .where("flow", "in", challengeFlows)
    .where("waiting_list", "=", 0)
    .where(awaitsReview)
    .orderBy("sequence")
    .execute();
  if (signups.length === 0) return [];
  await lock(db, ...signups.map(({ email }) => entrantLock(mailboxOf(email))));

  const latecomers: string[] = [];
  const rounds = signups.map(({ created_at }) => amsterdamMonth(created_at));
  for (const round of [...new Set(rounds)].sort()) {
    const spots = await lockSpots(db, round, capacity);
    const entries = await db
      .selectFrom("challenge_entries")
      .select(["submission_id", "struck_at"])
      .where("submission_id", "in", ids)
      .execute();
    for (const { id, email } of signups.filter((_, index) => rounds[index] === round)) {
      // A held signup has no entry if its mailbox had one already.
      const entry = entries.find(({ submission_id }) => submission_id === id);
      if (entry?.struck_at) continue;
      if (!spots.hasRoomFor(mailboxOf(email))) latecomers.push(id);
      else if (entry) spots.give(mailboxOf(email));
    }
  }
  return latecomers;
}

/** Their held webhook calls were written for an entrant, with a personal link. */
async function rewriteCalls(db: Queries, ids: string[]): Promise<void> {
  const calls = await db
    .selectFrom("outbox")
    .select(["id", "payload", "held_for"])
    .where("held_for", "in", ids)
    .where("flow", "in", challengeFlows)
    .forUpdate()
    .execute();
  for (const { id, payload, held_for } of calls) {
    const body: Payload = JSON.parse(payload);
    const { share_code: _code, share_link: _link, ...meta } = body.meta;
    const isSignup = meta.id === held_for || meta.id === held_for + echoSuffix;
    body.meta = isSignup ? { ...meta, waiting_list: true } : meta;
    await db
      .updateTable("outbox")
      .set({ payload: JSON.stringify(body) })
      .where("id", "=", id)
      .execute();
  }
}

/** A held entry takes no spot, so its round may be full by its release. It then becomes a latecomer's signup. */
export function challengeWaitlister(settings: Settings): Waitlister {
  const capacity = challengeCapacity(settings);
  return async (transaction, held) => {
    const ids = capacity === undefined ? [] : await findLatecomers(transaction, held, capacity);
    if (ids.length === 0) return 0;
    await transaction.deleteFrom("challenge_entries").where("submission_id", "in", ids).execute();
    await transaction
      .updateTable("submissions")
      .set({ waiting_list: 1 })
      .where("id", "in", ids)
      .execute();
    await rewriteCalls(transaction, ids);
    return ids.length;
  };
}
