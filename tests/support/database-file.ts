import { closeSync, openSync, writeSync } from "node:fs";
import { join } from "node:path";
import Sqlite from "better-sqlite3";

/** A second connection to a funnel's database, to look inside it or to hold its write lock. */
export function openDatabaseFile({ dir }: { dir: string }) {
  return new Sqlite(join(dir, "data", "funnel.sqlite"));
}

/** Damages the top page of a table or an index, as a failing disk might. */
export function overwriteRootPage(path: string, name: string) {
  const file = new Sqlite(path);
  file.pragma("wal_checkpoint(truncate)");
  const page = file.prepare("select rootpage from sqlite_master where name = ?").pluck().get(name);
  const size = Number(file.pragma("page_size", { simple: true }));
  file.close();
  const descriptor = openSync(path, "r+");
  writeSync(descriptor, Buffer.alloc(size, 0xa5), 0, size, (Number(page) - 1) * size);
  closeSync(descriptor);
}
