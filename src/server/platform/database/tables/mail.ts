import type { Generated } from "kysely";
import type { PlanId } from "~/domain/catalogue/plans";
import type { MailOrigin, MailState, SkipReason, SuppressionReason } from "~/domain/mail/mail";
import type { Language, Market } from "~/domain/text/language";

/** One mail to one person. */
export interface MailsTable extends MailOrigin {
  /** The id of its message in the outbox, and the start of its Message-ID. */
  id: string;
  /** Null once they are erased. The row then only counts in the figures. */
  person_id: number | null;
  /** The signup that gives its address, name and market. */
  submission_id: string | null;
  /** Numbers the times that its series began for this person, who gets a step once in each. */
  occasion: string;
  language: Language;
  state: MailState;
  skip_reason: Generated<SkipReason | null>;
  /** The signup, click or cancellation that its wait is counted from, or the start of its mailing. */
  started_at: Generated<number | null>;
  /** The checkout that they left, or the subscription that they cancelled. */
  plan: Generated<PlanId | null>;
  market: Generated<Market | null>;
  /** On a requested mail: a keyed hash of the mailbox, which gets only so many of those. */
  mailbox_hash: Generated<string | null>;
  /** As it was sent. */
  subject: Generated<string | null>;
  created_at: number;
  due_at: number;
  sent_at: Generated<number | null>;
  clicked_at: Generated<number | null>;
  unsubscribed_at: Generated<number | null>;
  /** 1 for a test lead's mail, which no figure holds. */
  is_test: Generated<number>;
}

/** One mail to a filter of leads. */
interface MailingsTable {
  id: string;
  name: string;
  state: "draft" | "scheduled" | "sending" | "sent" | "stopped";
  /** A `MailContent`, as JSON. */
  content: string;
  /** The filter of leads, as JSON. */
  audience: string;
  created_at: number;
  /** Counts the saves, so that only the version that was shown can be confirmed. */
  revision: Generated<number>;
  send_at: number | null;
  /** When the operator confirmed it, and for how many people. Nobody joins it later. */
  confirmed_at: Generated<number | null>;
  confirmed_count: Generated<number | null>;
  /** While its mails are being added: the last person who was considered. */
  added_up_to: Generated<number | null>;
  ended_at: Generated<number | null>;
}

/** An address that is never mailed. It is a keyed hash, so that it can outlive an erasure. */
interface SuppressionsTable {
  address_hash: string;
  /** Whose address it is, while they are stored. */
  person_id: number | null;
  reason: SuppressionReason;
  created_at: number;
}

/** Something that happened and may call for a mail. The row goes once that is decided. */
interface MailTriggersTable {
  id: string;
  kind: "signup" | "confirmed" | "checkout" | "subscription";
  /** The id of the submission or the checkout click, or the key of the subscription. */
  about: string;
  /** The same for a checkout click, so that erasing the click removes this row. */
  click_id: string | null;
  created_at: number;
  /** 1 for a signup that came while there was no mail server. */
  is_unsent: number;
}

export interface MailTables {
  mail_triggers: MailTriggersTable;
  mails: MailsTable;
  mailings: MailingsTable;
  suppressions: SuppressionsTable;
}
