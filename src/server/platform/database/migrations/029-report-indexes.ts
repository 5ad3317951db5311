import { type Kysely, sql } from "kysely";
import { builders } from "./schema-parts";

export async function up(db: Kysely<unknown>): Promise<void> {
  const { index } = builders(db);
  const tags = ["source", "utm_campaign", "utm_content", "utm_id", "ad_id", "landing_page"];
  const money = ["scope", "kind", "cents", "currency", "tax_cents", "market"];
  const buyer = ["buyer_id", "person_id", "provider", "customer", "subscription", "key"];
  const touch = tags.map((name) => `last_${name}`);

  // With the mail and the id, campaigns need not touch the table's wide rows at all.
  await db.schema.dropIndex("payments_by_touch").execute();
  await index("by_touch", "payments", [...touch, "day", "cohort_day", ...money, ...buyer])
    .columns(["mail_id", "id"])
    .execute();

  // PostgreSQL can tell how few rows meet a condition on a bare column.
  await db.schema.dropIndex("payments_foreign").execute();
  await index("foreign", "payments", ["day"]).where(sql<boolean>`currency != 'EUR'`).execute();
}
