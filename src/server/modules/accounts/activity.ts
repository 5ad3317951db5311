import {
  type Action,
  type ActivityDetails,
  type Actor,
  actionsByTopic,
  type Topic,
} from "~/domain/team/activity";
import type { Queries, Stored } from "~/server/platform/database/tables";

const pageSize = 50;

export async function recordActivity(
  transaction: Queries,
  { kind, id, name }: Actor,
  action: Action,
  { subject, count }: ActivityDetails = {},
): Promise<void> {
  const actor = { actor_kind: kind, actor_id: id, actor_name: name };
  await transaction
    .insertInto("activity")
    .values({ created_at: Date.now(), ...actor, action, subject, count })
    .execute();
}

/** Whatever is logged from now on gets this id or a higher one. */
export async function nextActivityId(db: Queries): Promise<number> {
  const latest = db.selectFrom("activity").select("id").orderBy("id", "desc").limit(1);
  return ((await latest.executeTakeFirst())?.id ?? 0) + 1;
}

export interface ActivityPage {
  entries: Stored<"activity">[];
  /** Where the following page starts, if there is one. */
  next?: number;
}

/** Newest first. */
export async function listActivity(
  db: Queries,
  { topic, start }: { topic?: Topic; start?: number },
): Promise<ActivityPage> {
  let query = db.selectFrom("activity").selectAll().orderBy("id", "desc");
  if (topic) query = query.where("action", "in", actionsByTopic[topic]);
  if (start) query = query.where("id", "<=", start);
  const rows = await query.limit(pageSize + 1).execute();
  return { entries: rows.slice(0, pageSize), next: rows[pageSize]?.id };
}
