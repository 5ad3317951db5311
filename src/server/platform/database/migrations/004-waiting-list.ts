import type { Kysely } from "kysely";
import { fromZero } from "./schema-parts";

export async function waitingList(db: Kysely<unknown>): Promise<void> {
  await db.schema
    .alterTable("submissions")
    .addColumn("waiting_list", "integer", fromZero)
    .execute();
}
