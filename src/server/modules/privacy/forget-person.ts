import { sql } from "kysely";
import { forgetExposures } from "~/server/modules/outcomes";
import { anonymous } from "~/server/modules/payments";
import { forgetSubscriptionMessages } from "~/server/modules/subscriptions";
import { addressLock, lock } from "~/server/platform/database/locks";
import type { Queries } from "~/server/platform/database/tables";
import { removeFromSearches } from "./mailing-searches";
import { removeFromReasons } from "./redraw-reasons";
import { type Subject, sessionsOf } from "./subject";

/** A browser that paid keeps its clicks, because renewals are credited through them. */
export const isUnpaidClick = sql<boolean>`not exists (
  select 1 from payments
  where payments.session_id = checkout_clicks.session_id)`;

/** Deletes what these browsers sent that is tied to no person, so whoever shared one loses nothing. */
async function forgetBrowsers(transaction: Queries, sessions: string[]): Promise<void> {
  for (const session of sessions) {
    await transaction
      .deleteFrom("events")
      .where("session_id", "=", session)
      .where("person_id", "is", null)
      .execute();
    await transaction
      .deleteFrom("outbox")
      .where("ordering_key", "=", session)
      .where("person_id", "is", null)
      .execute();
    await transaction.deleteFrom("ad_matches").where("session_id", "=", session).execute();
    await transaction
      .deleteFrom("checkout_clicks")
      .where("session_id", "=", session)
      .where(isUnpaidClick)
      .execute();
  }
}

/** A mail that has not gone is dropped. The others stay in the figures, without what was personal. */
async function forgetMails(transaction: Queries, personId: number): Promise<void> {
  const mails = transaction.selectFrom("mails").select("id").where("person_id", "=", personId);
  await transaction
    .deleteFrom("checkout_clicks")
    .where("mail_id", "in", mails)
    .where(isUnpaidClick)
    .execute();
  await transaction
    .deleteFrom("mails")
    .where("person_id", "=", personId)
    .where("state", "in", ["waiting", "queued"])
    .execute();
  await transaction
    .updateTable("mails")
    .set({ person_id: null, submission_id: null, subject: null, mailbox_hash: null, occasion: "" })
    .where("person_id", "=", personId)
    .execute();
}

async function deletePerson(
  transaction: Queries,
  personId: number | null,
  paymentIds: number[],
): Promise<void> {
  const payments = await transaction
    .updateTable("payments")
    .set(anonymous)
    .where("id", "in", [0, ...paymentIds])
    .returning("announced")
    .execute();
  // A purchase can be announced before it is known whose it is.
  await transaction
    .deleteFrom("outbox")
    .where("message_id", "in", ["", ...payments.flatMap(({ announced }) => announced ?? [])])
    .execute();
  await forgetSubscriptionMessages(transaction, paymentIds);
  await forgetMails(transaction, personId ?? 0);
  await transaction
    .deleteFrom("people")
    .where("id", "=", personId ?? 0)
    .execute();
}

/** Waits for whatever is being stored about them. What comes later finds them gone. */
export async function lockForRemoval(transaction: Queries, key: string): Promise<void> {
  // A buyer need not be a person.
  await lock(transaction, addressLock(key));
  await transaction
    .selectFrom("people")
    .select("id")
    .where("email_key", "=", key)
    .forUpdate()
    .execute();
}

/** Deletes a person and all that is theirs. Their payments keep amount, day and campaign. */
export async function forgetPerson(
  transaction: Queries,
  subject: Subject,
  paymentIds: number[],
): Promise<void> {
  const { personId } = subject;
  await removeFromReasons(transaction, subject);
  await removeFromSearches(transaction, subject);
  const sessions = await sessionsOf(transaction, personId, paymentIds);
  await forgetExposures(transaction, { personId, sessions }, async () => {
    await deletePerson(transaction, personId, paymentIds);
    await forgetBrowsers(transaction, sessions);
  });
}
