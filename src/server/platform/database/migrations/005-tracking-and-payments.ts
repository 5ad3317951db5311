import type { Kysely } from "kysely";
import type { Engine } from "~/server/platform/database/engine";
import { builders, counted, fromZero, required, touched } from "./schema-parts";

export async function trackingAndPayments(
  db: Kysely<unknown>,
  { serialKey }: Engine,
): Promise<void> {
  const { table, index } = builders(db);
  const statements = [
    db.schema.alterTable("submissions").addColumn("ad_consent", "text"),
    db.schema.alterTable("submissions").addColumn("ad_consent_at", "bigint"),
    db.schema.alterTable("events").addColumn("is_bot", "integer", fromZero),
    db.schema.alterTable("events").addColumn("source", "text"),
    db.schema.alterTable("events").addColumn("utm_campaign", "text"),
    db.schema.alterTable("events").addColumn("utm_content", "text"),
    db.schema.alterTable("checkout_clicks").addColumn("is_bot", "integer", fromZero),

    table("ad_matches")
      .addColumn("session_id", "text", (column) => column.primaryKey())
      .addColumn("created_at", "bigint", required)
      .addColumn("ip", "text")
      .addColumn("browser", "text", required),
    index("by_age", "ad_matches", ["created_at"]),

    table("payments")
      .addColumn("id", ...serialKey)
      .addColumn("provider", "text", required)
      .addColumn("key", "text", required)
      .addColumn("nature", "text", required)
      .addColumn("kind", "text", required)
      .addColumn("cents", "bigint", required)
      .addColumn("currency", "text")
      .addColumn("is_cycle", "integer", required)
      .addColumn("reference", "text")
      .addColumn("email", "text")
      .addColumn("customer", "text")
      .addColumn("subscription", "text")
      .addColumn("charge", "text")
      // Revenue outlives the person it came from.
      .addColumn("person_id", "bigint", (column) =>
        column.references("people.id").onDelete("set null"),
      )
      .addColumn("session_id", "text")
      .addColumn("plan", "text")
      .addColumn("received_at", "bigint", required)
      .addColumn("announced", "text")
      .addColumn("converted", "integer", fromZero)
      .$call(counted)
      .$call(touched),
    index("once", "payments", ["provider", "key"]).unique(),
    ...["customer", "subscription", "charge", "person_id", "day"].map((column) =>
      index(`by_${column}`, "payments", [column]),
    ),
  ];
  for (const statement of statements) await statement.execute();
}
