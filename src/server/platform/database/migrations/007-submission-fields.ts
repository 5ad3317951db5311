import type { Kysely } from "kysely";
import { builders, partOf, required } from "./schema-parts";

export async function up(db: Kysely<unknown>): Promise<void> {
  await builders(db)
    .table("submission_fields")
    .addColumn("submission_id", "text", (column) => partOf("submissions.id", required(column)))
    .addColumn("name", "text", required)
    .addColumn("label", "text", required)
    .addColumn("value", "text", required)
    .addPrimaryKeyConstraint("submission_fields_key", ["submission_id", "name"])
    .execute();
}
