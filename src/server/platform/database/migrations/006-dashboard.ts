import type { Kysely } from "kysely";
import type { Engine } from "~/server/platform/database/engine";
import { builders, fromZero, required, type Table } from "./schema-parts";

const countKey = ["metric", "day", "source", "campaign", "ad", "page", "language", "answer"];
const creditedTo = ["last_source", "last_utm_campaign", "last_utm_content", "last_landing_page"];
const spendKey = ["day", "platform", "campaign_key", "ad_key"];

function withTexts(table: Table, names: string[]): Table {
  return names.reduce((built, name) => built.addColumn(name, "text", required), table);
}

export async function dashboard(db: Kysely<unknown>, engine: Engine): Promise<void> {
  const { table, index } = builders(db);
  const add = (to: string, column: string): { execute(): Promise<void> } =>
    db.schema.alterTable(to).addColumn(column, "integer", fromZero);
  const statements = [
    add("people", "counted"),
    add("submissions", "is_test"),
    add("payments", "erased"),
    add("destination_states", "alerted"),
    add("destination_states", "relapses"),
    db.schema.alterTable("destination_states").addColumn("failed_at", "bigint"),
    index("by_submission", "challenge_entries", ["submission_id"]),
    index("by_reference", "payments", ["reference"]),
    index("by_session", "payments", ["session_id"]),
    index("to_report", "payments", ["day", "kind", "cents", "currency", ...creditedTo]),
    // Reports read the daily counts, and every index slows intake down.
    ...["people", "submissions", "payments"].map((from) => db.schema.dropIndex(`${from}_by_day`)),

    withTexts(table("daily_counts"), countKey)
      .addColumn("firsts", "bigint", required)
      .addColumn("count", "integer", required)
      .addPrimaryKeyConstraint("daily_counts_once", [...countKey, "firsts"])
      .modifyEnd(engine.storedByKey),
    table("count_marks")
      .addColumn("name", "text", (column) => column.primaryKey())
      .addColumn("sequence", "bigint", required),

    withTexts(table("ad_spend"), [...spendKey, "campaign", "ad"])
      .addColumn("cents", "bigint", required)
      .addPrimaryKeyConstraint("ad_spend_once", spendKey)
      .modifyEnd(engine.storedByKey),

    withTexts(table("draws"), ["round", "reason", "seed", "entries"])
      .addColumn("number", "integer", required)
      .addColumn("created_at", "bigint", required)
      .addColumn("winner", "text", required)
      .addColumn("winner_id", "bigint", (column) =>
        column.references("people.id").onDelete("set null"),
      )
      .addPrimaryKeyConstraint("draws_once", ["round", "number"]),

    table("erasures").addColumn("address_hash", "text", (column) => column.primaryKey()),
    table("logins")
      .addColumn("token_hash", "text", (column) => column.primaryKey())
      .addColumn("expires_at", "bigint", required),
  ];
  for (const statement of statements) await statement.execute();
}
