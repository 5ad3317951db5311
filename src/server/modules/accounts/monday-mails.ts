import { randomBytes } from "node:crypto";
import { mondayOf } from "~/domain/team/monday";
import { amsterdamDay } from "~/domain/time/amsterdam-time";
import type { Queries, Stored } from "~/server/platform/database/tables";
import { lockAccount } from "./accounts";

export type MondayWish = Stored<"monday_mails">;

/** What one colleague's mail is written from. */
export interface MondayReader extends Pick<MondayWish, "language"> {
  messageId: string;
  email: string;
  stopKey: string;
}

const messageIdOf = (accountId: string, monday: string): string => `monday-${monday}-${accountId}`;

export function readMondayWish(db: Queries, accountId: string): Promise<MondayWish | undefined> {
  return db
    .selectFrom("monday_mails")
    .selectAll()
    .where("account_id", "=", accountId)
    .executeTakeFirst();
}

export function findMondayWish(db: Queries, stopKey: string): Promise<MondayWish | undefined> {
  return db
    .selectFrom("monday_mails")
    .selectAll()
    .where("stop_key", "=", stopKey)
    .executeTakeFirst();
}

export async function wantMondayMail(
  transaction: Queries,
  accountId: string,
  language: MondayWish["language"],
): Promise<void> {
  if (!(await lockAccount(transaction, accountId))) return;
  const wish = { is_wanted: 1, language };
  const stop_key = randomBytes(24).toString("base64url");
  await transaction
    .insertInto("monday_mails")
    .values({ account_id: accountId, stop_key, last_monday: "", ...wish })
    .onConflict((conflict) => conflict.column("account_id").doUpdateSet(wish))
    .execute();
}

/** Takes back a mail that still waits for the mail server. Lock the account first. */
export async function withdrawMondayMail(transaction: Queries, accountId: string): Promise<void> {
  await transaction
    .deleteFrom("outbox")
    .where("message_id", "=", messageIdOf(accountId, mondayOf(amsterdamDay(Date.now()))))
    .where("state", "in", ["pending", "sending"])
    .execute();
}

export async function stopMondayMail(transaction: Queries, accountId: string): Promise<void> {
  await lockAccount(transaction, accountId);
  await transaction
    .updateTable("monday_mails")
    .set({ is_wanted: 0 })
    .where("account_id", "=", accountId)
    .execute();
  await withdrawMondayMail(transaction, accountId);
}

/** The ids of the accounts that want this Monday's mail and have not had it. */
export async function listAwaiting(db: Queries, monday: string): Promise<string[]> {
  const rows = await db
    .selectFrom("monday_mails")
    .select("account_id")
    .where("is_wanted", "=", 1)
    .where("last_monday", "!=", monday)
    .execute();
  return rows.map(({ account_id }) => account_id);
}

/** Gives a colleague's mail to one caller only, who queues it in the same transaction. */
export async function claimMondayMail(
  transaction: Queries,
  accountId: string,
  monday: string,
): Promise<MondayReader | undefined> {
  const account = await lockAccount(transaction, accountId);
  const wish = await transaction
    .updateTable("monday_mails")
    .set({ last_monday: monday })
    .where("account_id", "=", accountId)
    .where("is_wanted", "=", 1)
    .where("last_monday", "!=", monday)
    .returningAll()
    .executeTakeFirst();
  if (!wish || !account?.email) return undefined;
  const messageId = messageIdOf(accountId, monday);
  // A clock that was put back can bring an earlier Monday round again.
  const earlier = transaction.selectFrom("outbox").select("id").where("message_id", "=", messageId);
  if (await earlier.executeTakeFirst()) return undefined;
  const language = account.language ?? wish.language;
  return { messageId, language, email: account.email, stopKey: wish.stop_key };
}
