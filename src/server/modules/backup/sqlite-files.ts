import { existsSync, realpathSync, statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import Sqlite from "better-sqlite3";
import { errorCode } from "~/server/platform/database/error-code";
import { sqliteFile } from "~/server/platform/database/sqlite";
import { OperatorError } from "~/server/platform/operator-error";

/** What makes up an SQLite database, as endings of its name. */
export const sqliteParts = ["", "-wal", "-shm"];

export function withSqliteFile<Result>(
  path: string,
  use: (file: Sqlite.Database) => Result,
): Result {
  const file = new Sqlite(path, { fileMustExist: true });
  try {
    return use(file);
  } finally {
    file.close();
  }
}

function identity(path: string): string {
  const stats = statSync(path, { throwIfNoEntry: false, bigint: true });
  if (stats) return `${stats.dev}:${stats.ino}`;
  return existsSync(dirname(path)) ? join(realpathSync(dirname(path)), basename(path)) : path;
}

/** Whether a path is part of the funnel's own database, also under another name such as a link. */
export function isLiveFile(path: string, dataDir: string): boolean {
  return sqliteParts.some((part) => identity(sqliteFile(dataDir) + part) === identity(path));
}

export function isDamage(error: unknown): error is Error {
  return /^SQLITE_(CORRUPT|NOTADB)/.test(errorCode(error));
}

/** Reads the whole file, and tells the first thing that is wrong with it. */
export function findDamage(path: string): string | undefined {
  try {
    return withSqliteFile(path, (file) => {
      const result = String(file.pragma("integrity_check(1)", { simple: true }));
      if (result !== "ok") return result.split("\n").at(-1);
      const orphan = file.prepare("pragma foreign_key_check").get();
      return orphan ? "a row refers to one that is missing" : undefined;
    });
  } catch (error) {
    if (isDamage(error)) return error.message;
    throw error;
  }
}

/** Keeps every other process out until it is closed. Fails while one has the file open, even idly. */
export function openAlone(path: string): Sqlite.Database {
  const file = new Sqlite(path, { fileMustExist: true, timeout: 0 });
  try {
    return file.exec("pragma locking_mode = exclusive; begin exclusive; rollback");
  } catch (error) {
    file.close();
    if (!errorCode(error).startsWith("SQLITE_BUSY")) throw error;
    throw new OperatorError(
      `${path} is in use, and leads that still came in would be left behind. Stop the server first. Nothing was changed.`,
    );
  }
}
