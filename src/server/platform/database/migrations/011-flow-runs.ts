import { type Kysely, sql } from "kysely";
import { builders } from "./schema-parts";

export async function up(db: Kysely<unknown>): Promise<void> {
  for (const table of ["events", "submissions"]) {
    await db.schema.alterTable(table).addColumn("run_id", "text").execute();
  }
  await builders(db)
    .index("by_run", "submissions", ["run_id"])
    .where(sql.ref("run_id"), "is not", null)
    .execute();
  await builders(db)
    .index("by_run", "events", ["run_id"])
    .where(sql.ref("run_id"), "is not", null)
    .execute();
}
