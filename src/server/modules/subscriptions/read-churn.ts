import { sql } from "kysely";
import { type Churn, churnOf } from "~/domain/subscriptions/figures";
import type { Queries } from "~/server/platform/database/tables";

/** The share of paying subscribers that is lost in a month, over the last twelve whole months. */
export async function readMonthlyChurn(db: Queries, today: string): Promise<Churn> {
  const [first, last] = [
    sql<string>`substr(since_day, 1, 7)`,
    sql<string>`substr(until_day, 1, 7)`,
  ];
  const setApart = db.selectFrom("payments").select("id").where(sql<boolean>`scope != 'funnel'`);
  const runs = await db
    .selectFrom("subscription_spans")
    .select([first.as("first"), last.as("last"), sql<number>`count(*)`.as("count")])
    .where("is_last", "=", 1)
    .where("payment_id", "not in", setApart)
    .groupBy([first, last])
    .execute();
  return churnOf(runs, today);
}
