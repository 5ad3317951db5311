import { statSync } from "node:fs";
import { sql } from "kysely";
import type { Queries } from "./tables";

function failure(code: string, message: string): Error {
  return Object.assign(new Error(message), { code });
}

/** SQLite goes on writing to a file that was removed or emptied, where no lead would be found again. */
export function guardFile(path: string): () => void {
  const opened = statSync(path);
  let largest = opened.size;
  return () => {
    const now = statSync(path, { throwIfNoEntry: false });
    largest = Math.max(largest, now?.size ?? 0);
    if (now?.ino === opened.ino && (now.size > 0 || largest === 0)) return;
    throw failure("SQLITE_READONLY_DBMOVED", "the database file was removed, emptied or replaced");
  };
}

/** Reads the root page of every table and index, and the end of the tables that a lead is added to. */
export async function inspect(db: Queries): Promise<void> {
  const { rows } = await sql`
    select name from sqlite_master as tree where rootpage > 0
    and (select pagetype from dbstat where name = tree.name limit 1) = 'corrupted'`.execute(db);
  if (rows.length > 0) throw failure("SQLITE_CORRUPT", "a root page is damaged");
  for (const table of ["people", "submissions", "outbox"]) {
    await sql`select rowid from ${sql.table(table)} order by rowid desc limit 1`.execute(db);
  }
}
