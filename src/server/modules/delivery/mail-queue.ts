import { randomUUID } from "node:crypto";
import type { Insertable } from "kysely";
import type { Queries } from "~/server/platform/database/tables";
import type { OutboxTable } from "~/server/platform/database/tables/delivery";
import type { Services } from "~/server/platform/services";
import type { OutgoingMail } from "./channels/smtp/outgoing-mail";
import { isMailSetUp, mailDestination } from "./channels/smtp/smtp-channel";
import { priorities } from "./routing";

const mailPriorities = { requested: priorities.lead, marketing: priorities.event } as const;

/** What someone asked for goes before any marketing. */
export type MailKind = keyof typeof mailPriorities;

interface QueuedMail {
  id: string;
  personId: number | null;
}

/** The body of a mail that the composer writes when it is about to go. */
export const unwritten = "{}";

function rowFor(
  { id, personId }: QueuedMail,
  kind: MailKind,
  payload: string,
): Insertable<OutboxTable> {
  const now = Date.now();
  return {
    message_id: id,
    person_id: personId,
    flow: "mail",
    destination: mailDestination,
    priority: mailPriorities[kind],
    payload,
    state: "pending",
    created_at: now,
    due_at: now,
    scheduled_at: now,
  };
}

/** Queues up to 1,000 mails that are due, by id. One that is in the outbox already is passed over. */
export async function enqueueMails(
  transaction: Queries,
  mails: QueuedMail[],
  kind: MailKind,
): Promise<void> {
  if (mails.length === 0) return;
  await transaction
    .insertInto("outbox")
    .values(mails.map((mail) => rowFor(mail, kind, unwritten)))
    .onConflict((conflict) => conflict.columns(["message_id", "destination"]).doNothing())
    .execute();
}

/** Queues a mail that is written already. Without a mail server it queues nothing, and is false. */
export async function enqueueReadyMail(
  transaction: Queries,
  mail: OutgoingMail,
  services: Pick<Services, "settings" | "environment">,
  id: string = randomUUID(),
): Promise<boolean> {
  if (!isMailSetUp(services)) return false;
  const row = rowFor({ id, personId: null }, "requested", JSON.stringify(mail));
  await transaction.insertInto("outbox").values(row).execute();
  return true;
}

/** The mails that wait for their turn, without those that wait for a retry. */
export async function countQueuedMails(db: Queries, kind: MailKind): Promise<number> {
  const { count } = await db
    .selectFrom("outbox")
    .select((row) => row.fn.countAll<number>().as("count"))
    .where("destination", "=", mailDestination)
    .where("state", "=", "pending")
    .where("priority", "=", mailPriorities[kind])
    .where("due_at", "<=", Date.now())
    .executeTakeFirstOrThrow();
  return count;
}
