import { sql } from "kysely";
import type { MailState, RequestedSeries } from "~/domain/mail/mail";
import type { Tick } from "~/domain/mail/requested-mail";
import { isTrusted } from "~/server/modules/leads";
import { hasConfirmedOptIn } from "~/server/modules/recipients";
import type { Queries, Stored } from "~/server/platform/database/tables";

const tick = sql<Tick>`case
  when opt_in_at is null then 'none'
  when opt_in_withdrawn_at is not null then 'withdrawn'
  when opt_in_confirmed_at is not null then 'confirmed'
  else 'unconfirmed' end`;

export interface NewSignup
  extends Pick<
    Stored<"submissions">,
    "id" | "person_id" | "email" | "language" | "flow" | "waiting_list" | "created_at"
  > {
  tick: Tick;
  /** SQLite gives these two as numbers. */
  hasOptIn: boolean | number;
  hasEntry: boolean | number;
}

/** Those that may be mailed: not held, not a stranger's under a known address, and not a test. */
export function readSignups(db: Queries, ids: string[], round: string): Promise<NewSignup[]> {
  return db
    .selectFrom("submissions")
    .select(["id", "person_id", "email", "language", "flow", "waiting_list", "created_at"])
    .select([tick.as("tick"), hasConfirmedOptIn("submissions.person_id").as("hasOptIn")])
    .select(({ exists, selectFrom }) =>
      exists(
        selectFrom("challenge_entries as entry")
          .select("entry.id")
          .whereRef("entry.person_id", "=", "submissions.person_id")
          .where("round", "=", round)
          .where("struck_at", "is", null),
      ).as("hasEntry"),
    )
    .where("id", "in", ids)
    .where("is_test", "=", 0)
    .where(isTrusted)
    .where(sql<boolean>`coalesce(flag, '') != 'stranger'`)
    .orderBy("sequence")
    .execute();
}

export interface MailboxMail {
  mailbox_hash: string;
  series: RequestedSeries;
  occasion: string;
  state: MailState;
  at: number;
  tick: Tick;
}

/** The requested mails that these mailboxes have had, or wait for. */
export function readMailboxes(db: Queries, hashes: string[]): Promise<MailboxMail[]> {
  return db
    .selectFrom("mails")
    .leftJoin("submissions", "submissions.id", "submission_id")
    .select(["mailbox_hash", "series", "occasion", "state", "started_at as at", tick.as("tick")])
    .where("mailbox_hash", "in", hashes)
    .$castTo<MailboxMail>()
    .execute();
}
