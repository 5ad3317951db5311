import { sql } from "kysely";
import { type Dimension, dimensions, type Filter } from "~/domain/reports/filter";
import { combinationOf } from "~/domain/reports/first-seen";
import type { Metric } from "~/domain/reports/funnels";
import type { Queries } from "~/server/platform/database/tables";

type Grouping = Dimension | "day" | "metric" | "answer";

/** Anyone can invent campaign names, so only this many of the largest groups are read. */
const maxGroups = 2000;

/** The distinct visitors per day behind these metrics, added up per group, largest first. */
export async function readCounts<By extends Grouping = never>(
  db: Queries,
  metrics: readonly Metric[],
  filter: Filter,
  by: readonly By[] = [],
): Promise<(Record<By, string> & { count: number })[]> {
  const grouping: readonly Grouping[] = by;
  const used = dimensions.filter((key) => filter[key] !== undefined || grouping.includes(key));
  let query = db
    .selectFrom("daily_counts")
    .select([...grouping, sql<number>`coalesce(sum(count), 0)`.as("count")])
    .where("metric", "in", metrics)
    .where("day", ">=", filter.from)
    .where("day", "<=", filter.to)
    .where(sql<boolean>`((firsts >> ${sql.lit(combinationOf(used))}) & 1) = 1`)
    .orderBy("count", "desc")
    .limit(maxGroups);
  for (const key of dimensions) {
    const value = filter[key];
    if (value !== undefined) query = query.where(key, "=", value);
  }
  for (const key of grouping) query = query.groupBy(key).orderBy(key);
  return query.execute();
}

export async function readTotal(db: Queries, metric: Metric, filter: Filter): Promise<number> {
  return (await readCounts(db, [metric], filter))[0]?.count ?? 0;
}
