import { Kysely, sql } from "kysely";
import type { Environment } from "~/server/platform/environment";
import { OperatorError } from "~/server/platform/operator-error";
import type { Connected, OpenOptions } from "./engine";
import { errorCode } from "./error-code";
import { groupCommits, type Write } from "./group-commit";
import { appliedMigrations, hasPending, migrate } from "./migrate";
import { openSqlite, requireSqliteFile, sqliteFile } from "./sqlite";
import type { Queries, Tables } from "./tables";

export interface Database {
  /** For reading. Inside `write`, use the transaction instead: this handle would wait for it. */
  read: Queries;
  /** For reads that may take long. They run beside the visitors' requests. */
  reports: Queries;
  /** Resolves once the work is on disk. Work that throws is undone, and only that work. */
  write: Write;
  /** Call after erasing, so that no journal keeps a copy. */
  scrub(): Promise<void>;
  isWritable(): Promise<boolean>;
  close(): Promise<void>;
}

async function connectSqlite(path: string): Promise<Connected> {
  let db: Queries | undefined;
  try {
    const engine = openSqlite(path);
    db = new Kysely<Tables>({ dialect: engine.dialect });
    // This comes first, because switching the journal on would change a newer version's file.
    const applied = await appliedMigrations(db);
    await sql`pragma journal_mode = wal`.execute(db);
    if (hasPending(applied)) await migrate(db, engine);
    return { db, engine };
  } catch (error) {
    await db?.destroy();
    if (error instanceof OperatorError || !(error instanceof Error)) throw error;
    throw new OperatorError(
      `Cannot open the database ${path}: ${error.message} (${errorCode(error)}). DATA_DIR chooses its folder.`,
    );
  }
}

async function probe(transaction: Queries): Promise<true> {
  const written = { written_at: Date.now() };
  await transaction
    .insertInto("write_probe")
    .values({ id: 1, ...written })
    .onConflict((conflict) => conflict.column("id").doUpdateSet(written))
    .execute();
  return true;
}

export async function openDatabase(
  { databaseUrl, dataDir }: Environment,
  options: OpenOptions = {},
): Promise<Database> {
  // Loaded on demand, so that a funnel on SQLite does not carry the driver.
  const { db, engine } = databaseUrl
    ? await (await import("./postgres-connect")).connectPostgres(databaseUrl, options)
    : await connectSqlite((options.mustExist ? requireSqliteFile : sqliteFile)(dataDir));
  const reports = new Kysely<Tables>({ dialect: engine.reportDialect });
  const { write, settled } = groupCommits(db);
  return {
    read: db,
    reports,
    write,
    scrub: () => engine.scrub(db),
    isWritable: () => write(probe).catch(() => false),
    close: async () => {
      await settled();
      await reports.destroy();
      await db.destroy();
    },
  };
}

/** Commands use this, as they should not answer from an empty database made in the wrong folder. */
export async function withExistingDatabase<Result>(
  environment: Environment,
  use: (database: Database) => Promise<Result>,
  options: OpenOptions = {},
): Promise<Result> {
  const database = await openDatabase(environment, {
    ...options,
    mustExist: true,
    noStatementTimeout: true,
  });
  try {
    return await use(database);
  } finally {
    await database.close();
  }
}
