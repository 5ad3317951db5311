import { sql } from "kysely";
import { type MailOrigin, replySeries, sequenceNames } from "~/domain/mail/mail";
import { isQuiet } from "~/domain/mail/quiet-hours";
import { countQueuedMails, enqueueMails } from "~/server/modules/delivery";
import { keepPeople } from "~/server/platform/database/locks";
import type { Queries, Stored } from "~/server/platform/database/tables";
import { decide } from "./decide";
import type { MailServices } from "./mail-services";
import { dropOrphan, recordDecision } from "./outcomes";
import { readMail, stateOf } from "./stored-mail";
import { isFull } from "./waiting-list";

type DueMail = Pick<Stored<"mails">, "id" | "person_id">;

/** How much marketing may wait in the outbox. The rest of a mailing waits in `mails`, untouched. */
export const outboxWindow = 200;
/** Each is rendered, so a batch is kept short enough for visitors not to notice. */
const unsentBatch = 20;
const turnMs = 60_000;

const idsOf = (mails: { id: string }[]): string[] => mails.map(({ id }) => id);

/** Series by series: asked for several at once, PostgreSQL walks through every mail that was ever due. */
async function readOldest(
  db: Queries,
  series: readonly MailOrigin["series"][],
  most: number,
): Promise<DueMail[]> {
  const oldest = db
    .selectFrom("mails")
    .select(["id", "person_id", "due_at"])
    .where("state", "=", "waiting")
    .where("due_at", "<=", Date.now())
    .orderBy("due_at")
    .limit(most);
  const lists = [];
  for (const name of series) lists.push(await oldest.where("series", "=", name).execute());
  return lists
    .flat()
    .sort((one, other) => one.due_at - other.due_at)
    .slice(0, most);
}

/** One mail a person. Steps come first, because a mailing can last for hours. */
async function readDue(services: MailServices, most: number): Promise<DueMail[]> {
  const db = services.database.read;
  const series = isFull(services) ? sequenceNames : (["waitlist", ...sequenceNames] as const);
  const steps = await readOldest(db, series, most);
  const due = [...steps, ...(await readOldest(db, ["mailing"], most - steps.length))];
  const people = due.map(({ person_id }) => person_id);
  return due.filter(({ person_id }, index) => !person_id || people.indexOf(person_id) === index);
}

/** One that was stopped may still be on its way to the mail server, and then counts as sent. */
const hasOtherUnderWay = sql<boolean>`exists (select 1 from mails as other
  where other.person_id = mails.person_id and other.series not in (${sql.join(replySeries)})
    and (${stateOf("other")} = 'queued'
      or exists (select 1 from outbox where message_id = other.id and (outbox.state || '') = 'sending')))`;

/** The outbox has yet to drop the row of a mail that was just put back, and would drop a new one. */
const isInOutbox = sql<boolean>`exists (select 1 from outbox where message_id = mails.id)`;

/**
 * Whoever has a mail under way gets their next one later, when the cap can count the first. False
 * when another instance has taken them all.
 */
async function queue(transaction: Queries, due: DueMail[]): Promise<boolean> {
  // The rows in the outbox name their person, whom an erasure locks before their mails.
  await keepPeople(transaction, ...due.flatMap(({ person_id }) => person_id ?? []));
  const ours = await transaction
    .selectFrom("mails")
    .select("id")
    .where("id", "in", idsOf(due))
    .where(stateOf("mails"), "=", "waiting")
    .where("due_at", "<=", Date.now())
    .forUpdate()
    .skipLocked()
    .execute();
  if (ours.length === 0) return false;
  const waiting = transaction
    .updateTable("mails")
    .where("id", "in", idsOf(ours))
    .where(stateOf("mails"), "=", "waiting");
  const queued = await waiting
    .set({ state: "queued" })
    .where(({ not, or }) => not(or([hasOtherUnderWay, isInOutbox])))
    .returning(["id", "person_id as personId"])
    .execute();
  await enqueueMails(transaction, queued, "marketing");
  if (queued.length < ours.length) await waiting.set({ due_at: Date.now() + turnMs }).execute();
  return true;
}

async function endWithoutSending(services: MailServices, due: DueMail[]): Promise<void> {
  const { database, site } = services;
  const changes: ((transaction: Queries) => Promise<void>)[] = [];
  for (const { id } of due) {
    const mail = await readMail(database.read, id);
    if (!mail) changes.push((transaction) => dropOrphan(transaction, id));
    if (mail?.state !== "waiting") continue;
    const decision = await decide(services, mail);
    changes.push((transaction) => recordDecision(transaction, site(), mail, decision));
  }
  await database.write(async (transaction) => {
    for (const change of changes) await change(transaction);
  });
}

/** Moves some of the waiting mails that are due on. False when there was none, or no room for it. */
export async function feed(services: MailServices): Promise<boolean> {
  const { database, settings, canSend } = services;
  if (isQuiet(Date.now(), settings().mail.quietHours)) return false;
  const due = await readDue(services, canSend() ? outboxWindow / 2 : unsentBatch);
  if (due.length === 0) return false;
  if (!canSend()) {
    await endWithoutSending(services, due);
    return true;
  }
  if ((await countQueuedMails(database.read, "marketing")) > outboxWindow / 2) return false;
  return database.write((transaction) => queue(transaction, due));
}
