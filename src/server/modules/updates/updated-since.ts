import { type RawBuilder, sql } from "kysely";
import type { RowUpdatesTable } from "~/server/platform/database/tables/api";

/**
 * True for every person or payment with a change that was committed at or after a moment. It is one
 * condition, so it sees a change either in the queue or with its time, never between the two.
 */
export function isUpdatedSince(
  kind: RowUpdatesTable["kind"],
  idColumn: string,
  since: number | undefined,
): RawBuilder<boolean> {
  if (since === undefined) return sql`true`;
  const id = sql.ref(idColumn);
  return sql`(
    (select updated_at from row_updates where kind = ${sql.lit(kind)} and id = ${id}) >= ${since}
    or ${id} in (select ${sql.ref(`${kind}_id`)} from row_changes))`;
}
