import { closeSync, existsSync, mkdirSync, openSync } from "node:fs";
import { dirname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import Sqlite from "better-sqlite3";
import {
  type DatabaseConnection,
  SqliteAdapter,
  type SqliteDatabase,
  SqliteDialect,
  SqliteDriver,
  type SqliteStatement,
  sql,
} from "kysely";
import { OperatorError } from "~/server/platform/operator-error";
import type { Engine } from "./engine";
import { errorCode } from "./error-code";
import { groupCommits } from "./group-commit";
import { refuseLostDatabase } from "./lost-database";
import { aloneOnSqlite } from "./older-instances";
import { guardFile, inspect } from "./sqlite-checks";
import { SqliteCompiler } from "./sqlite-compiler";
import { readerDialect } from "./sqlite-reader";
import type { Queries } from "./tables";

const busyTimeoutMs = 5000;
const cachedStatements = 500;

export function sqliteFile(dataDir: string): string {
  return join(dataDir, "funnel.sqlite");
}

/** Commands use this, as they should not make an empty database in the wrong folder. */
export function requireSqliteFile(dataDir: string): string {
  const path = sqliteFile(dataDir);
  refuseLostDatabase(path);
  if (existsSync(path)) return path;
  throw new OperatorError(
    `There is no database at ${path}. Run this command in the folder where the funnel runs, or set DATA_DIR.`,
  );
}

function withStatementCache(file: Sqlite.Database): SqliteDatabase {
  const statements = new Map<string, SqliteStatement>();
  return {
    close: () => file.close(),
    get inTransaction(): boolean {
      return file.inTransaction;
    },
    prepare(text: string): SqliteStatement {
      if (statements.size >= cachedStatements) statements.clear();
      const statement = statements.get(text) ?? file.prepare(text);
      statements.set(text, statement);
      return statement;
    },
  };
}

/** SQLite's own wait would block the event loop, and with it every page, so we wait here. */
async function takeWriteLock(file: Sqlite.Database): Promise<void> {
  for (const deadline = performance.now() + busyTimeoutMs; ; await sleep(5)) {
    try {
      file.exec("pragma busy_timeout = 0; begin immediate");
      return;
    } catch (error) {
      if (!errorCode(error).startsWith("SQLITE_BUSY") || performance.now() > deadline) throw error;
    } finally {
      file.exec(`pragma busy_timeout = ${busyTimeoutMs}`);
    }
  }
}

function dialectFor(file: Sqlite.Database): SqliteDialect {
  const requireSameFile = guardFile(file.name);
  const config = { database: withStatementCache(file) };
  class Driver extends SqliteDriver {
    override async beginTransaction(): Promise<void> {
      requireSameFile();
      return takeWriteLock(file);
    }
    // After a full disk SQLite has rolled back by itself, and a second rollback would hide why.
    override async rollbackTransaction(connection: DatabaseConnection): Promise<void> {
      if (file.inTransaction) await super.rollbackTransaction(connection);
    }
  }
  class Adapter extends SqliteAdapter {
    // Makes a migration all or nothing, and lets two processes start at once.
    override get supportsTransactionalDdl(): boolean {
      return true;
    }
  }
  return Object.assign(new SqliteDialect(config), {
    createQueryCompiler: () => new SqliteCompiler(),
    createDriver: () => new Driver(config),
    createAdapter: () => new Adapter(),
  });
}

/** Empties the write-ahead log, unless a reader prevents that: waiting for one would block. */
function emptyJournal(db: Queries): Promise<boolean> {
  return db.connection().execute(async (connection) => {
    await sql`pragma busy_timeout = 0`.execute(connection);
    const { rows } = await sql<{ busy: number }>`pragma wal_checkpoint(truncate)`
      .execute(connection)
      .finally(() => sql`pragma busy_timeout = ${sql.lit(busyTimeoutMs)}`.execute(connection));
    return !rows[0]?.busy;
  });
}

/** Waits two seconds for readers. For a longer one, such as a backup, it goes on in the background. */
function journalScrubber(file: Sqlite.Database): Engine["scrub"] {
  let retry: NodeJS.Timeout | undefined;
  function tryLater(db: Queries): void {
    clearTimeout(retry);
    retry = setTimeout(async () => {
      if (file.open && !(await emptyJournal(db).catch(() => false))) tryLater(db);
    }, 500).unref();
  }
  return async (db) => {
    for (let tries = 0; tries < 40; tries++, await sleep(50)) if (await emptyJournal(db)) return;
    tryLater(db);
  };
}

export function openSqlite(path: string): Engine {
  mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
  // SQLite gives its journal files the permissions of the database. An existing file is left
  // alone: closing a descriptor would drop this process's locks on it.
  if (!existsSync(path)) {
    // The driver loads on first use. If it failed later, it would leave a file that looks emptied.
    new Sqlite(":memory:").close();
    closeSync(openSync(path, "a", 0o600));
  }
  const file = new Sqlite(path, { timeout: busyTimeoutMs });
  try {
    file.exec("pragma synchronous = full; pragma foreign_keys = on");
    // Without this, an erased person could still be read in the file's free pages.
    file.exec("pragma secure_delete = on");
  } catch (error) {
    file.close();
    throw error;
  }
  return {
    dialect: dialectFor(file),
    reportDialect: readerDialect(path),
    writer: groupCommits,
    upgradeAlone: aloneOnSqlite,
    storedByKey: sql`without rowid`,
    inspect,
    scrub: journalScrubber(file),
    serialKey: ["integer", (column) => column.primaryKey().autoIncrement()],
  };
}
