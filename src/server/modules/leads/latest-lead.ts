import type { Selectable } from "kysely";
import type { Queries, SubmissionsTable } from "~/server/platform/database/tables";

/** A browser's latest submission. On a shared phone, that is who is using it now. */
export function latestLeadOf(
  db: Queries,
  sessionId: string,
): Promise<Selectable<SubmissionsTable> | undefined> {
  return db
    .selectFrom("submissions")
    .selectAll()
    .where("session_id", "=", sessionId)
    .orderBy("sequence", "desc")
    .limit(1)
    .executeTakeFirst();
}
