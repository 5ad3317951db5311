import { type Kysely, sql } from "kysely";
import { builders, partOf, required } from "./schema-parts";

export async function up(db: Kysely<unknown>): Promise<void> {
  const { table } = builders(db);
  await table("pictures")
    .addColumn("hash", "text", (column) => column.primaryKey())
    .addColumn("reference", "text", required)
    .addColumn("name", "text", required)
    .addColumn("uploaded_at", "bigint", required)
    .execute();
  await table("picture_renditions")
    .addColumn("hash", "text", (column) => partOf("pictures.hash", required(column)))
    .addColumn("name", "text", required)
    .addColumn("content", sql`bytea`, required)
    .addPrimaryKeyConstraint("picture_renditions_key", ["hash", "name"])
    .execute();
}
