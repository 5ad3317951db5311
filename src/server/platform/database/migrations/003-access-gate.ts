import type { Kysely } from "kysely";
import { builders, required } from "./schema-parts";

export async function accessGate(db: Kysely<unknown>): Promise<void> {
  const { table, index } = builders(db);
  const statements = [
    table("secrets")
      .addColumn("name", "text", (column) => column.primaryKey())
      .addColumn("value", "text", required),

    table("access_failures")
      .addColumn("address_hash", "text", (column) => column.primaryKey())
      .addColumn("failures", "integer", required)
      .addColumn("expires_at", "bigint", required),
    index("by_expiry", "access_failures", ["expires_at"]),
  ];
  for (const statement of statements) await statement.execute();
}
