import { emailKey } from "~/domain/leads/fields/email";
import type { Destination } from "~/server/modules/delivery";
import { announcePerson } from "~/server/modules/recipients";
import type { Database } from "~/server/platform/database/database";
import { keyedHash } from "~/server/platform/database/keyed-hash";
import type { Queries } from "~/server/platform/database/tables";
import { forgetPerson, lockForRemoval } from "./forget-person";
import { findMentions, withoutAddress } from "./mentions";
import { mayContain, paymentIdsOf, subjectByEmail } from "./subject";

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
