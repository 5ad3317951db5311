import type { Message } from "~/server/modules/delivery";
import { lockPeople } from "~/server/platform/database/locks";
import type { Queries, Stored } from "~/server/platform/database/tables";

/** Whose an answer or a click is, and whether its message waits for a release. */
export interface Sender extends Pick<Message, "personId" | "heldFor"> {
  /** Absent for a stranger, whose signup does not speak for the owner of the address. */
  signup?: Stored<"submissions">;
}

/** Whoever made the signup that `find` gives. They stay locked until the transaction ends. */
export async function senderOf(
  transaction: Queries,
  find: () => Promise<Stored<"submissions"> | undefined>,
): Promise<Sender> {
  let lead = await find();
  // An unsubscribe or a release changes the messages that it sees, so it must not pass this one.
  if (lead) await lockPeople(transaction, lead.person_id);
  if (lead?.flag) lead = await find();
  const signup = lead?.flag === "stranger" ? undefined : lead;
  return {
    personId: signup?.person_id ?? null,
    heldFor: lead?.flag && lead.released_at === null ? lead.id : null,
    signup,
  };
}
