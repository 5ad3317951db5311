import { type Kysely, sql } from "kysely";
import { builders, partOf, required } from "./schema-parts";

export async function up(db: Kysely<unknown>): Promise<void> {
  const { table } = builders(db);
  await table("spend_imports")
    .addColumn("id", "text", (column) => column.primaryKey())
    .addColumn("name", "text", required)
    .addColumn("size", "integer", required)
    .addColumn("created_at", "bigint", required)
    .execute();
  await table("spend_import_parts")
    .addColumn("import_id", "text", (column) => partOf("spend_imports.id", required(column)))
    .addColumn("start", "integer", required)
    // SQLite takes PostgreSQL's name for the type, and stores the bytes as they are.
    .addColumn("content", sql`bytea`, required)
    .addPrimaryKeyConstraint("spend_import_parts_once", ["import_id", "start"])
    .execute();
  await table("spend_headings")
    .addColumn("heading", "text", required)
    .addColumn("field", "text", required)
    .addPrimaryKeyConstraint("spend_headings_once", ["heading", "field"])
    .execute();
}
