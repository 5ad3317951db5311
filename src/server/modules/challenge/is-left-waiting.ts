import { challengeFlows } from "~/domain/delivery/flows";
import { mailboxOf } from "~/domain/leads/fields/email";
import { amsterdamMonth } from "~/domain/time/amsterdam-time";
import type { Queries } from "~/server/platform/database/tables";
import { countedEntries, entriesIn } from "./standing";

/** This browser's latest signup to the challenge found no spot in this round, and there is still none. */
export async function isLeftWaiting(
  db: Queries,
  sessionId: string,
  capacity: number,
): Promise<boolean> {
  const round = amsterdamMonth(Date.now());
  const signup = await db
    .selectFrom("submissions")
    .select(["email", "waiting_list", "created_at"])
    .where("session_id", "=", sessionId)
    .where("flow", "in", challengeFlows)
    .orderBy("sequence", "desc")
    .limit(1)
    .executeTakeFirst();
  if (!signup?.waiting_list || amsterdamMonth(signup.created_at) !== round) return false;
  const enteredSince = await countedEntries(db, round)
    .select("mailbox")
    .where("mailbox", "=", mailboxOf(signup.email))
    .executeTakeFirst();
  return !enteredSince && (await entriesIn(db, round)) >= capacity;
}
