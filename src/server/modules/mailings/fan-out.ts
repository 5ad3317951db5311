import { setTimeout as sleep } from "node:timers/promises";
import { addMailingMails, type MailingReader } from "~/server/modules/mail";
import type { Database } from "~/server/platform/database/database";
import { inChunks } from "~/server/platform/database/in-chunks";
import type { Services } from "~/server/platform/services";
import { readRecipients } from "./audience";
import type { Mailing } from "./mailing";

/** How many people one read considers, and how many mails one transaction adds. */
const [peoplePerRead, mailsPerWrite] = [2000, 100];

/** The rest after each transaction is the visitors'. Mails are still added faster than they can leave. */
const restMs = 150;

/** Moves the mark with the mails. False when it had moved: another instance is ahead, or it was stopped. */
function addBatch(
  database: Database,
  { id, sendAt }: Mailing,
  recipients: MailingReader[],
  [from, to]: [number, number | null],
): Promise<boolean> {
  return database.write(async (transaction) => {
    const { numUpdatedRows } = await transaction
      .updateTable("mailings")
      .set({ added_up_to: to })
      .where("id", "=", id)
      .where("state", "=", "sending")
      .where("added_up_to", "=", from)
      .executeTakeFirstOrThrow();
    if (numUpdatedRows === 0n) return false;
    await addMailingMails(transaction, id, recipients, sendAt ?? 0);
    return true;
  });
}

/**
 * Adds the mails of the next stretch of people. Walking them by number skips nobody, because every
 * recipient was stored before the mailing was confirmed. False when it was overtaken or stopped.
 */
export async function fanOut(
  { database, site }: Pick<Services, "database" | "site">,
  mailing: Mailing,
  after: number,
): Promise<boolean> {
  const last = await database.reports
    .selectFrom("people")
    .select("id")
    .where("id", ">", after)
    .orderBy("id")
    .offset(peoplePerRead - 1)
    .limit(1)
    .executeTakeFirst();
  const stretch: [number, number] = [after, last?.id ?? Number.MAX_SAFE_INTEGER];
  const moment = mailing.confirmedAt ?? 0;
  const recipients = await readRecipients(database.reports, site(), mailing, moment, stretch);

  let mark = after;
  for (const batch of inChunks(recipients, mailsPerWrite)) {
    const next = batch.at(-1)?.personId ?? mark;
    if (!(await addBatch(database, mailing, batch, [mark, next]))) return false;
    mark = next;
    await sleep(restMs);
  }
  return addBatch(database, mailing, [], [mark, last?.id ?? null]);
}
