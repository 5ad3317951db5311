import type { Generated } from "kysely";

interface TokensTable {
  id: Generated<number>;
  name: string;
  token_hash: string;
  /** Its last characters, by which the operator can tell which one a tool holds. */
  ending: string;
  /** Separated by spaces. */
  scopes: string;
  /** Null for one that was made on the command line. */
  account_id: string | null;
  created_at: number;
  used_at: Generated<number | null>;
}

/** A trade that came through the API. */
interface PostedTradesTable {
  /** The sender's own. */
  id: string;
  /** As JSON, shaped like an entry under `trades` in the settings. */
  trade: string;
  has_source: number;
  disclosed_at: number;
  traded_at: number;
}

/** A change that has no time yet. Only triggers add to it, and each row names one thing. */
interface RowChangesTable {
  id: Generated<number>;
  person_id: number | null;
  payment_id: number | null;
  session_id: string | null;
}

/** A moment that lies after the commit of a lead's or payment's latest change. */
export interface RowUpdatesTable {
  kind: "person" | "payment";
  id: number;
  updated_at: number;
}

export interface ApiTables {
  api_tokens: TokensTable;
  posted_trades: PostedTradesTable;
  row_changes: RowChangesTable;
  row_updates: RowUpdatesTable;
  /** What rows are worked out with, such as a campaign's name, as it was last seen. */
  row_inputs: { name: string; value: string };
}
