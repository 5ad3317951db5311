import { type Problem, type ProblemKind, problemKinds } from "~/domain/problems/problems";
import type { Queries, Stored } from "~/server/platform/database/tables";

type Row = Stored<"problems">;
export type Origin = Row["origin"];

/** How long a problem stands after the last word about it. */
const lastsMs: Record<Origin, number> = {
  reported: 24 * 60 * 60 * 1000,
  raised: 60_000,
  measured: Number.POSITIVE_INFINITY,
};

export function repeatMs(kind: ProblemKind): number {
  return (problemKinds[kind].repeatMinutes ?? 60) * 60_000;
}

/** An instance that is newer may have stored a kind that this one cannot word. */
function stands({ kind, origin, last_at }: Row): boolean {
  return kind in problemKinds && Math.abs(Date.now() - last_at) < lastsMs[origin];
}

function problemOf({ kind, details, count, first_at }: Row): Problem {
  return { since: first_at, ...JSON.parse(details), kind, count };
}

export async function readStored(db: Queries, origins: Origin[]): Promise<Problem[]> {
  const rows = db.selectFrom("problems").selectAll().where("origin", "in", origins);
  return (await rows.orderBy("first_at").execute()).filter(stands).map(problemOf);
}

/**
 * Adds a report to what every instance has stored, or else replaces the count. Returns the whole
 * problem when an alert is due, and counts that alert as sent.
 */
export async function storeProblem(
  transaction: Queries,
  { kind, count = 1, ...details }: Problem,
  origin: Origin,
): Promise<Problem | undefined> {
  const now = Date.now();
  const key = { kind, destination: details.destination ?? "" };
  const latest = { origin, details: JSON.stringify(details), last_at: now };
  const fresh = { count: 0, first_at: details.since ?? now, alerted_at: 0, alerted_count: 0 };
  // The upsert locks the row, so two instances never both find that an alert is due.
  const found = await transaction
    .insertInto("problems")
    .values({ ...key, ...latest, ...fresh })
    .onConflict((conflict) => conflict.columns(["kind", "destination"]).doUpdateSet({ kind }))
    .returningAll()
    .executeTakeFirstOrThrow();
  const before = stands(found) ? found : { ...found, ...fresh };
  const total = origin === "reported" ? before.count + count : count;
  const isDue = total > before.alerted_count && Math.abs(now - before.alerted_at) >= repeatMs(kind);
  const row = {
    ...before,
    ...latest,
    details: JSON.stringify({ ...details, since: undefined }),
    count: total,
    alerted_at: isDue ? now : before.alerted_at,
    alerted_count: isDue ? total : Math.min(total, before.alerted_count),
  };
  await transaction
    .updateTable("problems")
    .set(row)
    .where((stored) => stored.and(key))
    .execute();
  return isDue ? problemOf(row) : undefined;
}

export async function removeProblem(
  transaction: Queries,
  { kind, destination = "" }: Problem,
): Promise<void> {
  await transaction
    .deleteFrom("problems")
    .where((stored) => stored.and({ kind, destination }))
    .execute();
}
