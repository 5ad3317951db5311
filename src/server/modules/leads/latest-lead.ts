import type { Queries, Stored } from "~/server/platform/database/tables";

/** A browser's latest submission. On a shared phone, that is who is using it now. */
export function latestLeadOf(
  db: Queries,
  sessionId: string,
): Promise<Stored<"submissions"> | undefined> {
  return db
    .selectFrom("submissions")
    .selectAll()
    .where("session_id", "=", sessionId)
    .orderBy("sequence", "desc")
    .limit(1)
    .executeTakeFirst();
}
