import { mailboxOf } from "~/domain/leads/fields/email";
import { amsterdamMonth } from "~/domain/time/amsterdam-time";
import type { IncomingLead } from "~/server/modules/leads";
import type { Queries, Stored } from "~/server/platform/database/tables";

export type Entry = Pick<Stored<"challenge_entries">, "id" | "person_id" | "share_code">;

type Entrant = Pick<IncomingLead, "id" | "requestId" | "email" | "sessionId" | "at"> &
  Partial<Pick<IncomingLead, "flag">>;

/** What this month's round holds for a lead's mailbox. */
interface Entered {
  /** The entry that the lead's own browser made. */
  own?: Entry;
  /** The entries that keep anyone else from entering with this mailbox. */
  taken: Entry[];
  isFirst: boolean;
  /** The lead would make an entry count, for a mailbox that has no spot yet. */
  needsSpot: boolean;
}

export async function enteredAs(db: Queries, lead: Entrant): Promise<Entered> {
  const entries = await db
    .selectFrom("challenge_entries")
    .innerJoin("submissions", "submissions.id", "submission_id")
    .select(["challenge_entries.id", "challenge_entries.person_id", "share_code", "struck_at"])
    .select(["submission_id", "session_id", "flag", "released_at"])
    .where("mailbox", "=", mailboxOf(lead.email))
    .where("round", "=", amsterdamMonth(lead.at))
    .orderBy("challenge_entries.id")
    .execute();
  // A sender without cookies proves itself on a retry by the id that it chose.
  const isOwn = ({ session_id, submission_id }: (typeof entries)[number]): boolean =>
    session_id === lead.sessionId || (lead.requestId !== null && submission_id === lead.id);
  const own = entries.find(isOwn);
  // A held entry may be a bot's, which must not keep an address from its owner.
  const taken = entries.filter((entry) => !entry.flag || entry.released_at || entry.struck_at);
  const isCleanAgain = !lead.flag && own?.submission_id !== lead.id;
  return {
    own,
    taken,
    isFirst: entries.length === 0,
    needsSpot: own ? isCleanAgain && taken.every((entry) => entry.struck_at) : taken.length === 0,
  };
}

/** The code of the entry that a stored signup's own browser made. Another browser never learns it. */
export async function ownShareCode(
  db: Queries,
  { id, email, session_id: sessionId, created_at: at }: Stored<"submissions">,
): Promise<string | undefined> {
  return (await enteredAs(db, { id, requestId: id, email, sessionId, at })).own?.share_code;
}
