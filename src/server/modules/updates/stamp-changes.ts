import { sql } from "kysely";
import type { Database } from "~/server/platform/database/database";
import { inChunks } from "~/server/platform/database/in-chunks";
import { tryLock } from "~/server/platform/database/locks";
import type { Queries } from "~/server/platform/database/tables";
import type { RowUpdatesTable } from "~/server/platform/database/tables/api";
import { type QueueWork, takeTurns } from "~/server/platform/database/take-turns";
import type { Services } from "~/server/platform/services";
import { startWorkLoop, type WorkLoop } from "~/server/platform/work-loop";

// A time that a writer takes lies before its commit, by any length. So writers only queue their
// change, and it gets its time here, once it is visible.
// See "Why nobody is missed" in docs/database.md.

/** A visitor's lead waits for at most one such transaction. */
export const changesPerWrite = 512;
const restMs = 250;

/** Filled up with its last value, so that every batch uses one of a few statements, which SQLite keeps. */
function padded<Value>(values: Value[]): Value[] {
  const length = [1, 8, 64].find((size) => size >= values.length) ?? changesPerWrite;
  return values.concat(Array(length - values.length).fill(values.at(-1)));
}

/** Call it only for changes that have been committed. A time never goes back. */
export async function stamp(
  transaction: Queries,
  kind: RowUpdatesTable["kind"],
  ids: number[],
): Promise<void> {
  const now = Date.now();
  const inOrder = [...new Set(ids)].sort((one, other) => one - other);
  for (const some of inChunks(inOrder, changesPerWrite)) {
    const values = sql.join(padded(some).map((id) => sql`(cast(${id} as bigint))`));
    await sql`
      insert into row_updates (kind, id, updated_at)
      select distinct ${sql.lit(kind)}, column1, cast(${now} as bigint)
      from (values ${values}) as changed where true
      on conflict (kind, id) do update set updated_at = excluded.updated_at
      where row_updates.updated_at < excluded.updated_at`.execute(transaction);
  }
}

async function queuePeopleOf(transaction: Queries, sessions: string[]): Promise<void> {
  if (sessions.length === 0) return;
  for (const table of ["submissions", "payments"] as const) {
    const people = transaction
      .selectFrom(table)
      .select("person_id")
      .where("session_id", "in", padded(sessions));
    await transaction.insertInto("row_changes").columns(["person_id"]).expression(people).execute();
  }
}

async function stampBatch(transaction: Queries): Promise<boolean> {
  const oldest = transaction.selectFrom("row_changes").select("id").orderBy("id");
  const taken = await transaction
    .deleteFrom("row_changes")
    .where("id", "in", oldest.limit(changesPerWrite))
    .returningAll()
    .execute();
  const people = taken.flatMap((change) => change.person_id ?? []);
  const payments = taken.flatMap((change) => change.payment_id ?? []);
  const sessions = taken.flatMap((change) => change.session_id ?? []);
  await stamp(transaction, "person", people);
  await stamp(transaction, "payment", payments);
  await queuePeopleOf(transaction, sessions);
  return taken.length === changesPerWrite || sessions.length > 0;
}

async function isQueued(db: Queries, atLeast: number): Promise<boolean> {
  const queue = db.selectFrom("row_changes").select("id").orderBy("id");
  return (
    (await queue
      .limit(1)
      .offset(atLeast - 1)
      .executeTakeFirst()) !== undefined
  );
}

const stamping: QueueWork = {
  lock: "stamps",
  isWaiting: (db) => isQueued(db, 1),
  takeBatch: stampBatch,
};

export async function stampAllChanges(database: Database): Promise<void> {
  await takeTurns(database, stamping);
}

export function startStamping({ database, log }: Pick<Services, "database" | "log">): WorkLoop {
  return startWorkLoop(
    async () => {
      if (!(await isQueued(database.read, 1))) return restMs;
      const hasMore = await database.write(
        async (transaction) =>
          (await tryLock(transaction, stamping.lock)) && stampBatch(transaction),
      );
      // Under a stream of leads, only a full batch is worth another wait for the disk.
      return hasMore && (await isQueued(database.read, changesPerWrite)) ? 1 : restMs;
    },
    // What stays queued is still listed as changed, and a database that is down is reported elsewhere.
    (err) => log.debug({ err }, "Changes could not be stamped"),
  );
}
