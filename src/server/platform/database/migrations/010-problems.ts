import type { Kysely } from "kysely";
import { builders, required } from "./schema-parts";

export async function up(db: Kysely<unknown>): Promise<void> {
  await builders(db)
    .table("problems")
    .addColumn("kind", "text", required)
    .addColumn("destination", "text", required)
    .addColumn("origin", "text", required)
    .addColumn("details", "text", required)
    .addColumn("count", "bigint", required)
    .addColumn("first_at", "bigint", required)
    .addColumn("last_at", "bigint", required)
    .addColumn("alerted_at", "bigint", required)
    .addColumn("alerted_count", "bigint", required)
    .addPrimaryKeyConstraint("problems_key", ["kind", "destination"])
    .execute();
}
