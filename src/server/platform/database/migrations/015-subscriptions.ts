import type { Kysely } from "kysely";
import type { Engine } from "~/server/platform/database/engine";
import { builders, fromZero, required } from "./schema-parts";

/** The subscriptions of earlier payments are filled in by the server, which knows the catalogue. */
export async function up(db: Kysely<unknown>, { storedByKey }: Engine): Promise<void> {
  const { table, index } = builders(db);
  const statements = [
    table("subscription_facts")
      .addColumn("subscription_key", "text", required)
      .addColumn("digest", "text", required)
      .addColumn("event", "text", required)
      .addColumn("received_at", "bigint", required)
      .addColumn("fact", "text", required)
      .addPrimaryKeyConstraint("subscription_facts_key", ["subscription_key", "digest"]),
    index("by_event", "subscription_facts", ["event", "received_at"]),

    table("subscriptions")
      .addColumn("subscription_key", "text", (column) => column.primaryKey())
      .addColumn("payment_id", "bigint", required)
      .addColumn("last_status", "text")
      .addColumn("ends_on", "text", required)
      .addColumn("is_inferred", "integer", required)
      .addColumn("is_one_off", "integer", required)
      .addColumn("has_paid", "integer", required)
      .addColumn("monthly_cents", "bigint", required)
      .addColumn("trial_on", "text")
      .addColumn("trial_ends_on", "text")
      .addColumn("announced_phase", "text")
      .addColumn("announcements", "integer", fromZero)
      .modifyEnd(storedByKey),

    table("subscription_spans")
      .addColumn("subscription_key", "text", required)
      .addColumn("number", "integer", required)
      .addColumn("payment_id", "bigint", required)
      .addColumn("from_day", "text", required)
      .addColumn("until_day", "text", required)
      .addColumn("since_day", "text", required)
      .addColumn("is_last", "integer", required)
      .addColumn("monthly_cents", "bigint", required)
      .addPrimaryKeyConstraint("subscription_spans_key", ["subscription_key", "number"])
      .modifyEnd(storedByKey),
  ];
  for (const statement of statements) await statement.execute();
}
