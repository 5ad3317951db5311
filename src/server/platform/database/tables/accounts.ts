import type { Generated } from "kysely";
import type { Action, Actor } from "~/domain/team/activity";
import type { Role } from "~/domain/team/roles";

interface AccountsTable {
  id: string;
  /** In lower case. Only the main account can do without one. */
  email: string | null;
  name: string;
  role: Role;
  /** Null follows the browser. */
  language: "nl" | "en" | null;
  /** Null until an invitation is accepted. The main account's is among the secrets. */
  password_hash: string | null;
  authenticator_secret: string | null;
  /** The half minute of the last accepted code, which cannot be used again. */
  authenticator_step: Generated<number>;
  created_at: number;
  signed_in_at: number | null;
}

/** An invitation, or a link to choose a new password. */
interface AccountLinksTable {
  token_hash: string;
  account_id: string;
  /** The owner who made it. Null for one that was asked for at the sign-in. */
  made_by: string | null;
  expires_at: number;
}

interface ActivityTable {
  id: Generated<number>;
  created_at: number;
  actor_kind: Actor["kind"];
  actor_id: string;
  actor_name: string;
  action: Action;
  subject: string | null;
  count: number | null;
}

/** A colleague who has ever asked for the Monday mail. */
interface MondayMailsTable {
  account_id: string;
  is_wanted: number;
  /** The one in which they asked, for an account that has chosen none. */
  language: "nl" | "en";
  /** In the link under each mail. All that it can do is stop them. */
  stop_key: string;
  /** The day of the last one that was queued, or empty. */
  last_monday: string;
}

/** A dashboard form that was sent a moment ago. */
interface FormReceiptsTable {
  form_hash: string;
  login_hash: string;
  created_at: number;
  /** Where it led, encrypted. Null while it is being carried out. */
  outcome: string | null;
}

export interface AccountTables {
  accounts: AccountsTable;
  account_links: AccountLinksTable;
  monday_mails: MondayMailsTable;
  recovery_codes: { account_id: string; code_hash: string };
  logins: { token_hash: string; account_id: string; expires_at: number };
  activity: ActivityTable;
  form_receipts: FormReceiptsTable;
}
