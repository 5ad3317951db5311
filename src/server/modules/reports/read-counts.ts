import { type AliasedRawBuilder, type RawBuilder, type SelectQueryBuilder, sql } from "kysely";
import { type Dimension, dimensions, type Filter } from "~/domain/reports/filter";
import { combinationOf } from "~/domain/reports/first-seen";
import type { Metric } from "~/domain/reports/funnels";
import type { Figures } from "~/domain/reports/reports";
import type { Queries, Tables } from "~/server/platform/database/tables";

type Grouping = Dimension | "day" | "metric" | "answer";

export interface CountFilter extends Filter {
  /** Only campaigns with about these names: letter case and separators are passed over. */
  campaigns?: string[];
  /** Only traffic whose link named an ad. */
  hasAd?: boolean;
}

/** Anyone can invent campaign names, so only this many of the largest groups are read. */
const maxGroups = 2000;

const separators = ["%20", " ", "_", "+", "-"];

function isAmong(names: string[]): RawBuilder<boolean> {
  const stored = separators.reduce(
    (text, separator) => sql`replace(${text}, ${separator}, '')`,
    sql`lower(campaign)`,
  );
  const wanted = names.slice(0, maxGroups).flatMap((name) => {
    const bare = separators.reduce((text, separator) => text.replaceAll(separator, ""), name);
    // SQLite knows the letter case of A to Z only.
    return [bare.toLowerCase(), bare.replace(/[A-Z]/g, (letter) => letter.toLowerCase())];
  });
  return sql`${stored} in (${sql.join([null, ...new Set(wanted)])})`;
}

/** The rows that count each visitor once a day in each group. */
function countedRows(
  db: Queries,
  metrics: readonly Metric[],
  filter: CountFilter,
  by: readonly Grouping[],
): SelectQueryBuilder<Tables, "daily_counts", object> {
  const used = dimensions.filter((key) => filter[key] !== undefined || by.includes(key));
  let query = db
    .selectFrom("daily_counts")
    .where("metric", "in", metrics)
    .where("day", ">=", filter.from)
    .where("day", "<=", filter.to)
    .where(sql<boolean>`((firsts >> ${sql.lit(combinationOf(used))}) & 1) = 1`);
  for (const key of dimensions) {
    const value = filter[key];
    if (value !== undefined) query = query.where(key, "=", value);
  }
  if (filter.hasAd) query = query.where("ad", "!=", "");
  return filter.campaigns ? query.where(isAmong(filter.campaigns)) : query;
}

function largestGroups(
  db: Queries,
  metrics: readonly Metric[],
  filter: CountFilter,
  by: readonly Grouping[],
): SelectQueryBuilder<Tables, "daily_counts", Record<Grouping, string>> {
  let query = countedRows(db, metrics, filter, by)
    .select(by)
    .orderBy(sql`sum(daily_counts.count)`, "desc")
    .limit(maxGroups);
  for (const key of by) query = query.groupBy(key).orderBy(key);
  return query;
}

/** The distinct visitors per day behind these metrics, added up per group, largest first. */
export function readCounts<By extends Grouping = never>(
  db: Queries,
  metrics: readonly Metric[],
  filter: CountFilter,
  by: readonly By[] = [],
): Promise<(Record<By, string> & { count: number })[]> {
  return largestGroups(db, metrics, filter, by)
    .select(sql<number>`coalesce(sum(count), 0)`.as("count"))
    .execute();
}

export async function readTotal(db: Queries, metric: Metric, filter: Filter): Promise<number> {
  return (await readCounts(db, [metric], filter))[0]?.count ?? 0;
}

type Traffic = Pick<Figures, "visitors" | "leads">;

function sumOf<Name extends string>(metric: Metric, name: Name): AliasedRawBuilder<number, Name> {
  return sql<number>`coalesce(sum(case when metric = ${metric} then count end), 0)`.as(name);
}

const traffic = [sumOf("visit", "visitors"), sumOf("lead", "leads")] as const;

/**
 * Visitors and leads of the largest groups, and of the `kept` campaigns however small they are.
 * Both figures come from one query, so that no group keeps one and loses the other.
 */
export async function readTraffic<By extends Grouping>(
  db: Queries,
  filter: CountFilter,
  by: readonly By[],
  kept: string[],
): Promise<(Record<By, string> & Traffic)[]> {
  const read = (within: CountFilter): Promise<(Record<By, string> & Traffic)[]> =>
    largestGroups(db, ["visit", "lead"], within, by).select(traffic).execute();
  const largest = await read(filter);
  if (largest.length < maxGroups || kept.length === 0) return largest;
  const rows = [...largest, ...(await read({ ...filter, campaigns: kept }))];
  const byName = new Map(rows.map((row) => [JSON.stringify(by.map((key) => row[key])), row]));
  return [...byName.values()];
}

/** What all the groups add up to, however many there are. */
export function readTrafficSum(
  db: Queries,
  filter: CountFilter,
  by: readonly Grouping[],
): Promise<Traffic> {
  return countedRows(db, ["visit", "lead"], filter, by).select(traffic).executeTakeFirstOrThrow();
}
