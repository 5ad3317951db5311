import type { Updateable } from "kysely";
import { isSequence, type MailState, type SkipReason } from "~/domain/mail/mail";
import type { Site } from "~/domain/site/site";
import { keepPeople } from "~/server/platform/database/locks";
import type { Queries } from "~/server/platform/database/tables";
import type { MailsTable } from "~/server/platform/database/tables/mail";
import type { Decision } from "./decide";
import { planNextStep } from "./sequence-runs";

/** These end the whole sequence. After any other reason, the next step gets its own chance. */
const finalReasons: SkipReason[] = ["noConsent", "suppressed", "bought", "stopped"];

/** Ends a mail that is still in one of the states `from`, and plans the step after it. */
export async function endMail(
  transaction: Queries,
  site: Site,
  { id, from }: { id: string; from: MailState[] },
  ending: Updateable<MailsTable>,
): Promise<void> {
  const mail = await transaction
    .updateTable("mails")
    .set(ending)
    .where("id", "=", id)
    .where("state", "in", from)
    .returningAll()
    .executeTakeFirst();
  if (!mail || !isSequence(mail.series)) return;
  if (mail.skip_reason && finalReasons.includes(mail.skip_reason)) return;
  await planNextStep(transaction, site.mail[mail.series], mail);
}

/** Stores a decision about a mail that is not handed to a mail server. */
export async function recordDecision(
  transaction: Queries,
  site: Site,
  { id, state, person_id }: { id: string; state: MailState; person_id: number },
  decision: Decision,
): Promise<void> {
  if (decision.action === "wait") {
    await transaction
      .updateTable("mails")
      .set({ state: "waiting", due_at: decision.until })
      .where("id", "=", id)
      .where("state", "=", state)
      .execute();
    return;
  }
  // The next step names the person, whom an erasure locks before their mails.
  await keepPeople(transaction, person_id);
  const ending: Updateable<MailsTable> =
    decision.action === "skip"
      ? { state: "skipped", skip_reason: decision.reason }
      : { state: "unsent", sent_at: Date.now() };
  await endMail(transaction, site, { id, from: [state] }, ending);
}

/** For a mail whose person or signup is gone, so that it does not wait for ever. */
export async function dropOrphan(transaction: Queries, id: string): Promise<void> {
  await transaction
    .deleteFrom("mails")
    .where("id", "=", id)
    .where("state", "in", ["waiting", "queued"])
    .execute();
}
