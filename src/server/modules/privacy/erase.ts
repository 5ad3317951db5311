import { sql } from "kysely";
import { emailKey } from "~/domain/leads/fields/email";
import type { Destination } from "~/server/modules/delivery";
import { forgetExposures } from "~/server/modules/outcomes";
import { anonymous } from "~/server/modules/payments";
import { announcePerson } from "~/server/modules/recipients";
import { forgetSubscriptionMessages } from "~/server/modules/subscriptions";
import type { Database } from "~/server/platform/database/database";
import { keyedHash } from "~/server/platform/database/keyed-hash";
import { addressLock, lock } from "~/server/platform/database/locks";
import type { Queries } from "~/server/platform/database/tables";
import { removeFromSearches } from "./mailing-searches";
import { findMentions, withoutAddress } from "./mentions";
import { removeFromReasons } from "./redraw-reasons";
import { mayContain, paymentIdsOf, type Subject, sessionsOf, subjectByEmail } from "./subject";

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

async function removeMention(transaction: Queries, id: number, key: string): Promise<void> {
  const row = await transaction
    .selectFrom("outbox")
    .selectAll()
    .where("id", "=", id)
    .forUpdate()
    .executeTakeFirst();
  if (!row) return;
  if (row.person_id === null) {
    await transaction.deleteFrom("outbox").where("id", "=", id).execute();
    return;
  }
  const payload = withoutAddress(row.payload, key);
  await transaction.updateTable("outbox").set({ payload }).where("id", "=", id).execute();
  // A receiver may have echoed the body.
  await transaction
    .updateTable("attempts")
    .set({ response: "" })
    .where("outbox_id", "=", id)
    .execute();
}

async function recordErasure(transaction: Queries, key: string): Promise<void> {
  const { hash } = await keyedHash(transaction);
  const record = { erased_at: Date.now(), bought_again: 0 };
  await transaction
    .insertInto("erasures")
    .values({ address_hash: hash("erased", key), ...record })
    .onConflict((conflict) => conflict.column("address_hash").doUpdateSet(record))
    .execute();
}

/** Erases an address on request: also where others named it, and from payments still to come. */
export async function erase(
  database: Database,
  email: string,
  destinations: Destination[] = [],
): Promise<void> {
  // Released and replayed messages get new rows as they are routed, so look until none is left.
  const mentionsLeft = async (): Promise<number[]> =>
    findMentions(database.reports, await subjectByEmail(database.reports, email));
  const key = emailKey(email);
  await database.write(async (transaction) => {
    await lockForRemoval(transaction, key);
    const subject = await subjectByEmail(transaction, email);
    const paymentIds = await paymentIdsOf(transaction, subject);
    const payers = await transaction
      .selectFrom("payments")
      .select(["id", "email"])
      .where((row) => row.or([row("id", "in", [0, ...paymentIds]), mayContain("email", key)]))
      .execute();
    const theirs = payers.filter(
      ({ id, email }) => paymentIds.includes(id) || emailKey(email ?? "") === key,
    );
    if (subject.personId !== null || theirs.length > 0) {
      await announcePerson(transaction, subject, { type: "erased" }, destinations);
    }
    await recordErasure(transaction, key);
    for (const { email } of theirs) {
      const payer = await subjectByEmail(transaction, email ?? key);
      // Someone else who paid in their browser must not be erased after a restore.
      if (payer.personId === null) await recordErasure(transaction, payer.key);
    }
    await transaction
      .updateTable("payments")
      .set({ email: null })
      .where("id", "in", [0, ...theirs.map(({ id }) => id)])
      .execute();
    await forgetPerson(transaction, subject, paymentIds);
    await transaction.deleteFrom("invitations").where("email_key", "=", key).execute();
  });
  for (let mentions = await mentionsLeft(); mentions.length > 0; mentions = await mentionsLeft()) {
    for (const id of mentions)
      await database.write((transaction) => removeMention(transaction, id, key));
  }
  await database.scrub();
}
