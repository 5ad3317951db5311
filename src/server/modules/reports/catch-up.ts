import type { SurveyOptions } from "~/domain/reports/funnels";
import type { Database } from "~/server/platform/database/database";
import type { CountedTable, Queries } from "~/server/platform/database/tables";
import { readMark, tallyEvents, tallySubmissions } from "./tally";

async function isBehind(db: Queries, table: CountedTable): Promise<boolean> {
  const next = db
    .selectFrom(table)
    .select("sequence")
    .where("sequence", ">", await readMark(db, table))
    .orderBy("sequence")
    .limit(1);
  return (await next.executeTakeFirst()) !== undefined;
}

/**
 * Brings the daily counts up to date, in transactions so short that visitors do not notice them.
 * False when the time ran out first.
 */
export async function catchUp(
  database: Database,
  options: SurveyOptions,
  { withinMs = Infinity, batch = 150 }: { withinMs?: number; batch?: number } = {},
): Promise<boolean> {
  const deadline = performance.now() + withinMs;
  const tallies = [
    ["submissions", tallySubmissions],
    ["events", tallyEvents],
  ] as const;
  for (const [table, tally] of tallies) {
    if (!(await isBehind(database.read, table))) continue;
    while ((await database.write((transaction) => tally(transaction, batch, options))) === batch) {
      if (performance.now() > deadline) return false;
    }
  }
  return true;
}
