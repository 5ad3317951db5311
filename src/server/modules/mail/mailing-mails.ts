import type { Language } from "~/domain/text/language";
import { timeOrderedId } from "~/domain/visits/ids";
import type { Database } from "~/server/platform/database/database";
import type { Queries } from "~/server/platform/database/tables";
import { writeInBatches } from "~/server/platform/database/write-in-batches";

export interface MailingReader {
  personId: number;
  /** The signup that gives the address and name. */
  submissionId: string;
  language: Language;
}

/** Takes a few hundred readers at a time, and passes over those who were erased since they were read. */
export async function addMailingMails(
  transaction: Queries,
  mailingId: string,
  readers: readonly MailingReader[],
  dueAt: number,
): Promise<void> {
  const people = await transaction
    .selectFrom("people")
    .select("id")
    .where("id", "in", [0, ...readers.map(({ personId }) => personId)])
    .execute();
  const left = readers.filter(({ personId }) => people.some(({ id }) => id === personId));
  if (left.length === 0) return;
  const now = Date.now();
  await transaction
    .insertInto("mails")
    .values(
      left.map(({ personId, submissionId, language }) => ({
        id: timeOrderedId(),
        person_id: personId,
        submission_id: submissionId,
        series: "mailing" as const,
        step: mailingId,
        occasion: "",
        language,
        state: "waiting" as const,
        started_at: dueAt,
        created_at: now,
        due_at: dueAt,
      })),
    )
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

/** Skips what has not gone yet, and returns how many. One that is being handed over ends as sent. */
export function stopMailingMails(database: Database, mailingId: string): Promise<number> {
  return writeInBatches(database, async (transaction, most) => {
    const open = await transaction
      .selectFrom("mails")
      .select("id")
      .where("series", "=", "mailing")
      .where("step", "=", mailingId)
      // The index has this column before the state, so naming it leads straight to what is left.
      .where("is_test", "in", [0, 1])
      .where("state", "in", ["waiting", "queued"])
      .limit(most)
      // Without the lock, a mail that ends meanwhile would shorten the batch, which then passes for the last.
      .forUpdate()
      .execute();
    await transaction
      .updateTable("mails")
      .set({ state: "skipped", skip_reason: "stopped" })
      .where("id", "in", ["", ...open.map(({ id }) => id)])
      .execute();
    return open.length;
  });
}
