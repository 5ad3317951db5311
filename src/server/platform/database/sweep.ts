import { type Expression, type SqlBool, sql } from "kysely";
import type { Queries } from "./tables";

const keys = {
  access_failures: "address_hash",
  account_links: "token_hash",
  form_receipts: "form_hash",
  logins: "token_hash",
} as const;

/** Deletes rows that have served their time. One that another writer holds is left for the next sweep. */
export async function sweep(
  transaction: Queries,
  table: keyof typeof keys,
  isOver: Expression<SqlBool> = sql`expires_at <= ${Date.now()}`,
): Promise<void> {
  const free = transaction.selectFrom(table).select(keys[table]).where(isOver);
  await transaction
    .deleteFrom(table)
    .where(keys[table], "in", free.forUpdate().skipLocked())
    .execute();
}
