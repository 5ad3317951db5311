import { type RawBuilder, sql } from "kysely";
import type { Queries } from "~/server/platform/database/tables";
import type { CountedTable } from "~/server/platform/database/tables/counts";

// Sequence numbers do not become visible in order, so no mark can say how far the counts have come.
// A trigger queues each row in the transaction that stores it, and counting takes it out again.

/** True for a row that is not in its queue. */
export function isRolledUp(table: CountedTable): RawBuilder<boolean> {
  return sql`not exists (select 1 from ${sql.table(`uncounted_${table}`)} as queued
    where queued.sequence = ${sql.ref(`${table}.sequence`)})`;
}

export async function hasUncounted(db: Queries, table: CountedTable): Promise<boolean> {
  const next = db.selectFrom(`uncounted_${table}`).select("sequence").orderBy("sequence").limit(1);
  return (await next.executeTakeFirst()) !== undefined;
}

/** Takes the oldest sequences from the queue. The rows of some may have been erased. */
export async function takeUncounted(
  transaction: Queries,
  table: CountedTable,
  limit: number,
): Promise<number[]> {
  const queue = `uncounted_${table}` as const;
  const oldest = transaction.selectFrom(queue).select("sequence").orderBy("sequence").limit(limit);
  const taken = await transaction
    .deleteFrom(queue)
    .where("sequence", "in", oldest)
    .returning("sequence")
    .execute();
  return taken.map(({ sequence }) => sequence);
}
