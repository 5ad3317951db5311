import { awaitsReview, isTrusted } from "~/server/modules/leads";
import { inChunks } from "~/server/platform/database/in-chunks";
import type { Queries } from "~/server/platform/database/tables";

export interface UndeliveredLead {
  id: string;
  email: string;
}

/** The signups that a destination still waits for, or that are held, and that the backup lacks. */
export async function undeliveredSince(live: Queries, backup: Queries): Promise<UndeliveredLead[]> {
  const waiting = live.selectFrom("outbox").select("message_id").where("state", "!=", "delivered");
  const leads = await live
    .selectFrom("submissions")
    .select(["id", "email"])
    .where("id", "in", waiting)
    .where("is_test", "=", 0)
    .where((row) => row.or([isTrusted, awaitsReview]))
    .orderBy("sequence")
    .execute();
  const known = new Set<string>();
  for (const ids of inChunks(
    leads.map(({ id }) => id),
    500,
  )) {
    const rows = await backup
      .selectFrom("submissions")
      .select("id")
      .where("id", "in", ids)
      .execute();
    for (const { id } of rows) known.add(id);
  }
  return leads.filter(({ id }) => !known.has(id));
}
