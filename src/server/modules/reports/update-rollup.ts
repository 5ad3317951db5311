import type { Site } from "~/domain/site/site";
import type { Database } from "~/server/platform/database/database";
import type { CountedTable, Queries } from "~/server/platform/database/tables";
import { readWatermark, rollUpEvents, rollUpSubmissions } from "./rollup";

async function isBehind(db: Queries, table: CountedTable): Promise<boolean> {
  const next = db
    .selectFrom(table)
    .select("sequence")
    .where("sequence", ">", await readWatermark(db, table))
    .orderBy("sequence")
    .limit(1);
  return (await next.executeTakeFirst()) !== undefined;
}

/**
 * Brings the daily counts up to date, in transactions so short that visitors do not notice them.
 * Returns false when the time ran out first.
 */
export async function updateRollup(
  database: Database,
  site: Site,
  { withinMs = Infinity, batch = 150 }: { withinMs?: number; batch?: number } = {},
): Promise<boolean> {
  const deadline = performance.now() + withinMs;
  const sources = [
    ["submissions", rollUpSubmissions],
    ["events", rollUpEvents],
  ] as const;
  for (const [table, rollUp] of sources) {
    if (!(await isBehind(database.read, table))) continue;
    while ((await database.write((transaction) => rollUp(transaction, batch, site))) === batch) {
      if (performance.now() > deadline) return false;
    }
  }
  return true;
}
