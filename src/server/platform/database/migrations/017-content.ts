import type { Kysely } from "kysely";
import { builders, fromZero, required } from "./schema-parts";

export async function up(db: Kysely<unknown>): Promise<void> {
  const { table, index } = builders(db);
  const statements = [
    table("revisions")
      .addColumn("id", "text", (column) => column.primaryKey())
      .addColumn("document_id", "text", required)
      .addColumn("number", "integer", required)
      .addColumn("body", "text")
      .addColumn("restored_from", "integer")
      .addColumn("created_at", "bigint", required),
    index("by_document", "revisions", ["document_id", "number"]).unique(),
    table("documents")
      .addColumn("id", "text", (column) => column.primaryKey())
      .addColumn("version", "integer", fromZero)
      .addColumn("draft", "text")
      .addColumn("revision_id", "text", (column) =>
        column.references("revisions.id").onDelete("set null"),
      )
      .addColumn("updated_at", "bigint", required),
    table("latest_revision")
      .addColumn("id", "integer", (column) => column.primaryKey())
      .addColumn("revision_id", "text", required),
  ];
  for (const statement of statements) await statement.execute();
}
