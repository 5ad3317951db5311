import { sql } from "kysely";
import { amsterdamDay } from "~/domain/time/amsterdam-time";
import { inChunks } from "~/server/platform/database/in-chunks";
import type { Queries } from "~/server/platform/database/tables";
import { addToCounts, lockCounts } from "./counts";
import { askRecount } from "./recounts";

export interface Exposure {
  sessionId: string;
  /** Its place among the variants. */
  variant: number;
  at: number;
}

/** SQLite keeps a prepared statement for every length of insert, so there should be few. */
const rowsPerInsert = 64;

/** Another instance may have stored a later view first. Returns the browsers where it had. */
async function keepEarliest(
  transaction: Queries,
  runId: number,
  repeats: Exposure[],
): Promise<string[]> {
  if (repeats.length === 0) return [];
  const sessions = repeats.map(({ sessionId }) => sessionId);
  const stored = await transaction
    .selectFrom("exposures")
    .select(["session_id", "created_at"])
    .where("session_id", "in", sessions)
    .where("run_id", "=", runId)
    .execute();
  const storedAt = new Map(stored.map((row) => [row.session_id, row.created_at]));
  const earlier = repeats.filter(({ sessionId, at }) => at < (storedAt.get(sessionId) ?? 0));
  for (const { sessionId, variant, at } of earlier) {
    await transaction
      .updateTable("exposures")
      .set({ variant, created_at: at })
      .where("session_id", "=", sessionId)
      .where("run_id", "=", runId)
      .where("created_at", ">", at)
      .execute();
  }
  return earlier.map(({ sessionId }) => sessionId);
}

/** 1 for a browser that signed up or clicked before its exposure was stored. */
const hasOutcomes = sql<number>`case when
  exists (select 1 from submissions where submissions.session_id = exposures.session_id) or
  exists (select 1 from checkout_clicks where checkout_clicks.session_id = exposures.session_id)
  then 1 else 0 end`;

/** Stores the first view of each browser in a run, and counts it. Storing one twice does no harm. */
export async function storeExposures(
  transaction: Queries,
  runId: number,
  exposures: Exposure[],
): Promise<void> {
  await lockCounts(transaction);
  const visitors: number[] = [];
  for (const chunk of inChunks(exposures, rowsPerInsert)) {
    const rows = chunk.map(({ sessionId, variant, at }) => ({
      session_id: sessionId,
      run_id: runId,
      variant,
      created_at: at,
      counted_for: variant,
    }));
    const added = await transaction
      .insertInto("exposures")
      .values(rows)
      .onConflict((conflict) => conflict.doNothing())
      .returning(["session_id", "variant", hasOutcomes.as("hasOutcomes")])
      .execute();
    for (const { variant } of added) visitors[variant] = (visitors[variant] ?? 0) + 1;
    const fresh = new Set(added.map(({ session_id }) => session_id));
    const repeats = chunk.filter(({ sessionId }) => !fresh.has(sessionId));
    const toRecount = [
      ...(await keepEarliest(transaction, runId, repeats)),
      ...added.filter((row) => row.hasOutcomes).map((row) => row.session_id),
    ];
    for (const session_id of toRecount) await askRecount(transaction, { session_id });
  }
  const day = amsterdamDay(Date.now());
  await addToCounts(
    transaction,
    visitors.flatMap((count, variant) => ({ runId, day, variant, change: { visitors: count } })),
  );
}
