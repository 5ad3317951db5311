import { setTimeout as sleep } from "node:timers/promises";
import { sql } from "kysely";
import { vi } from "vitest";
import type { Database } from "~/server/platform/database/database";

export async function isAnyoneWaiting({ read }: Database) {
  const { rows } = await sql`select from pg_stat_activity
    where datname = current_database() and wait_event_type = 'Lock'`.execute(read);
  return rows.length > 0;
}

/**
 * On PostgreSQL: holds the first action's write just before its commit, until the second action has
 * ended or waits for a lock. `waited` says which.
 */
export async function race(database: Database, first, second) {
  const { write } = database;
  let [reach, commit] = [() => {}, () => {}];
  const reached = new Promise<void>((resolve) => {
    reach = resolve;
  });
  const allowed = new Promise<void>((resolve) => {
    commit = resolve;
  });
  const held = vi.spyOn(database, "write").mockImplementationOnce((work) =>
    write(async (transaction) => {
      const result = await work(transaction);
      reach();
      await allowed;
      return result;
    }),
  );
  const one = first();
  await Promise.race([reached, one]);
  held.mockRestore();

  let hasEnded = false;
  const other = second().finally(() => {
    hasEnded = true;
  });
  other.catch(() => {});
  while (!hasEnded && !(await isAnyoneWaiting(database))) await sleep(5);
  const waited = !hasEnded;
  commit();
  return { waited, results: await Promise.all([one, other]) };
}
