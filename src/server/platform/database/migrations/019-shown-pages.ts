import type { Kysely } from "kysely";
import { builders, required } from "./schema-parts";

export async function up(db: Kysely<unknown>): Promise<void> {
  const { table, index } = builders(db);
  const statements = [
    db.schema
      .alterTable("submission_fields")
      .addColumn("type", "text", (column) => required(column).defaultTo("text")),
    table("shown_pages")
      .addColumn("id", "text", (column) => column.primaryKey())
      .addColumn("path", "text", required)
      .addColumn("description", "text", required)
      .addColumn("shown_at", "bigint", required),
    index("by_path", "shown_pages", ["path", "shown_at"]),
    table("survey_wordings")
      .addColumn("question", "text", required)
      .addColumn("wording", "text", required)
      .addColumn("option", "integer", required)
      .addPrimaryKeyConstraint("survey_wordings_key", ["question", "wording"]),
  ];
  for (const statement of statements) await statement.execute();
}
