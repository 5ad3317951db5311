import { type Problem, type ProblemKind, problemKinds } from "~/domain/problems/problems";
import type { Database } from "~/server/platform/database/database";
import { tryLock } from "~/server/platform/database/locks";
import type { Queries, Stored } from "~/server/platform/database/tables";

type Row = Stored<"problems">;
type Origin = Row["origin"];

/** When a problem was last alerted, and at which count. */
export type LastAlert = Pick<Row, "alerted_at" | "alerted_count">;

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
  return kind in problemKinds && Date.now() - last_at < lastsMs[origin];
}

/** A problem that ended and came back is news sooner than one that only grew. */
const comebackMs = 5 * 60_000;

function isAlertDue({ kind, alerted_at, alerted_count }: Row, count: number): boolean {
  const restMs = alerted_count === 0 ? Math.min(comebackMs, repeatMs(kind)) : repeatMs(kind);
  return count > alerted_count && Math.abs(Date.now() - alerted_at) >= restMs;
}

function problemOf({ kind, details, count, first_at }: Row): Problem {
  return { since: first_at, ...JSON.parse(details), kind, count };
}

/** Measured problems are left out: they are stored for their alerts, and shown as they are now. */
export async function readStored(db: Queries): Promise<Problem[]> {
  const rows = db.selectFrom("problems").selectAll().where("origin", "!=", "measured");
  return (await rows.orderBy("first_at").execute()).filter(stands).map(problemOf);
}

/**
 * Adds a report to what every instance has stored, or else replaces the count. Returns the whole
 * problem, and counts an alert that is due as sent. `known` holds where no stored problem stands.
 */
export async function storeProblem(
  transaction: Queries,
  { kind, count = 1, ...details }: Problem,
  origin: Origin,
  known: LastAlert = { alerted_at: 0, alerted_count: 0 },
): Promise<{ problem: Problem; isAlertDue: boolean; lastAlert: LastAlert }> {
  const now = Date.now();
  const key = { kind, destination: details.destination ?? "" };
  const latest = { origin, details: JSON.stringify(details), last_at: now };
  const fresh = { count: 0, first_at: details.since ?? now, ...known };
  // The upsert locks the row, so two instances never both find that an alert is due.
  const found = await transaction
    .insertInto("problems")
    .values({ ...key, ...latest, ...fresh })
    .onConflict((conflict) => conflict.columns(["kind", "destination"]).doUpdateSet({ kind }))
    .returningAll()
    .executeTakeFirstOrThrow();
  const before = stands(found) ? found : { ...found, ...fresh };
  const total = origin === "reported" ? before.count + count : count;
  const isDue = isAlertDue(before, total);
  const lastAlert = {
    alerted_at: isDue ? now : before.alerted_at,
    alerted_count: isDue ? total : Math.min(total, before.alerted_count),
  };
  const row = {
    ...before,
    ...latest,
    details: JSON.stringify({ ...details, since: undefined }),
    count: total,
    first_at: origin === "measured" ? fresh.first_at : before.first_at,
    ...lastAlert,
  };
  await transaction
    .updateTable("problems")
    .set(row)
    .where((stored) => stored.and(key))
    .execute();
  return { problem: problemOf(row), isAlertDue: isDue, lastAlert };
}

/** For a command, which may not know the alert webhook: a server finds the report, and tells it. */
export async function leaveReport(transaction: Queries, problem: Problem): Promise<void> {
  await removeProblem(transaction, problem.kind);
  await storeProblem(transaction, problem, "reported");
  await transaction
    .updateTable("problems")
    .set({ alerted_at: 0, alerted_count: 0 })
    .where("kind", "=", problem.kind)
    .execute();
}

export async function removeProblem(transaction: Queries, kind: ProblemKind): Promise<void> {
  await transaction.deleteFrom("problems").where("kind", "=", kind).execute();
}

/** What was found in the database by a look that began at `at`. */
interface Measurement {
  found: Problem[];
  at: number;
}

/** One that has ended stays with a count of zero, so that it cannot flood by flapping. */
function updatesOf(rows: Row[], { found, at }: Measurement): [Problem, Origin][] {
  const isAbout = (row: Row, { kind, destination = "" }: Problem): boolean =>
    row.kind === kind && row.destination === destination;
  const changed = found.filter((problem) => {
    const row = rows.find((one) => isAbout(one, problem));
    const { count = 1 } = problem;
    return !row || count < row.alerted_count || isAlertDue(row, count);
  });
  const ended = rows
    .filter((row) => row.origin === "measured" && row.count > 0 && row.kind in problemKinds)
    .filter((row) => !found.some((problem) => isAbout(row, problem)))
    .map((row) => ({ ...problemOf(row), count: 0 }));
  const left = rows.filter(
    (row) => row.origin === "reported" && row.alerted_at === 0 && stands(row),
  );
  // What another instance has stored since is newer than what was found here.
  const newer = rows.filter(({ last_at }) => last_at > at);
  return [
    ...[...changed, ...ended]
      .filter((problem) => !newer.some((row) => isAbout(row, problem)))
      .map((problem): [Problem, Origin] => [problem, "measured"]),
    ...left.map((row): [Problem, Origin] => [{ ...problemOf(row), count: 0 }, "reported"]),
  ];
}

/**
 * Brings the stored counts in line with those found, and takes up what a command left. Returns the
 * problems that `alert` was called for.
 */
export async function storeMeasured(
  database: Database,
  measurement: Measurement,
  alert: (transaction: Queries, problem: Problem) => Promise<void>,
): Promise<Problem[]> {
  const readAll = (db: Queries): Promise<Row[]> => db.selectFrom("problems").selectAll().execute();
  const rows = await readAll(database.read);
  // What was stored while the clock ran ahead would otherwise stand until that day has come.
  const isAhead = rows.some(({ last_at }) => last_at > Date.now() + lastsMs.raised);
  if (updatesOf(rows, measurement).length === 0 && !isAhead) return [];

  return database.write(async (transaction) => {
    if (!(await tryLock(transaction, "problems"))) return [];
    for (const column of ["first_at", "last_at"] as const) {
      const now = Date.now();
      await transaction.updateTable("problems").set(column, now).where(column, ">", now).execute();
    }
    const alerted: Problem[] = [];
    for (const [update, origin] of updatesOf(await readAll(transaction), measurement)) {
      const { problem, isAlertDue } = await storeProblem(transaction, update, origin);
      if (!isAlertDue) continue;
      await alert(transaction, problem);
      alerted.push(problem);
    }
    return alerted;
  });
}
