import { type SelectQueryBuilder, sql } from "kysely";
import type { MailOrigin } from "~/domain/mail/mail";
import type { Queries, Stored, Tables } from "~/server/platform/database/tables";

export interface ListedMail extends Stored<"mails"> {
  /** This and the address are null once the person is erased. */
  name: string | null;
  email: string | null;
  /** The name of its mailing, if it is part of one. */
  mailing: string | null;
  /** Why its last attempt failed, in the mail server's words if it gave any. */
  failure: string | null;
}

export const mostListedMails = 50;

function listed(db: Queries): SelectQueryBuilder<Tables, "mails", ListedMail> {
  const signup = sql`from submissions where submissions.id = mails.submission_id`;
  return db
    .selectFrom("mails")
    .selectAll()
    .select([
      sql<string | null>`(select name ${signup})`.as("name"),
      sql<string | null>`(select email ${signup})`.as("email"),
      sql<string | null>`(select name from mailings where mailings.id = mails.step)`.as("mailing"),
      sql<string | null>`(select coalesce(nullif(response, ''), failure) from attempts
        where outbox_id in (select id from outbox where message_id = mails.id) and failure is not null
        order by attempts.id desc limit 1)`.as("failure"),
    ]);
}

export function findMail(db: Queries, id: string): Promise<ListedMail | undefined> {
  return listed(db).where("id", "=", id).executeTakeFirst();
}

/** Those whose time has come, newest first. */
export function listLatestMails(db: Queries, series?: MailOrigin["series"]): Promise<ListedMail[]> {
  const due = listed(db).where("due_at", "<=", Date.now()).where("person_id", "is not", null);
  return (series ? due.where("series", "=", series) : due)
    .orderBy("due_at", "desc")
    .limit(mostListedMails)
    .execute();
}

/** Those that still wait too, newest first. */
export function listMailsOf(db: Queries, personId: number): Promise<ListedMail[]> {
  return listed(db)
    .where("person_id", "=", personId)
    .orderBy("due_at", "desc")
    .limit(mostListedMails)
    .execute();
}
