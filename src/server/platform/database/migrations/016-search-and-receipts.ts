import { type Kysely, sql } from "kysely";
import { storedSearchText } from "~/domain/text/search-text";
import type { Queries } from "~/server/platform/database/tables";
import { builders, fromZero, required } from "./schema-parts";

async function fillSearchTexts(db: Queries): Promise<void> {
  for (let after: number | undefined = 0; after !== undefined; ) {
    const rows: { sequence: number; name: string; email: string }[] = await db
      .selectFrom("submissions")
      .select(["sequence", "name", "email"])
      .where("sequence", ">", after)
      .orderBy("sequence")
      .limit(5000)
      .execute();
    for (const row of rows) {
      const search_text = storedSearchText(row);
      if (search_text === null) continue;
      const update = db.updateTable("submissions").set({ search_text });
      await update.where("sequence", "=", row.sequence).execute();
    }
    after = rows.at(-1)?.sequence;
  }
}

export async function up(db: Kysely<unknown>): Promise<void> {
  const statements = [
    db.schema.alterTable("submissions").addColumn("search_text", "text"),
    db.schema.alterTable("submissions").addColumn("is_lead_event", "integer", fromZero),
    db.schema.alterTable("destination_states").addColumn("last_failure", "text"),
    builders(db)
      .table("form_receipts")
      .addColumn("form_hash", "text", (column) => column.primaryKey())
      .addColumn("login_hash", "text", required)
      .addColumn("created_at", "bigint", required)
      .addColumn("outcome", "text"),
  ];
  for (const statement of statements) await statement.execute();
  await sql`
    update submissions set is_lead_event = 1
    where ad_consent = 'granted' and (flag is null or flag = 'burst')`.execute(db);
  await sql`
    update destination_states
    set last_failure = (select failure from attempts where id = last_failed_attempt_id)`.execute(
    db,
  );
  await fillSearchTexts(db as Queries);
}
