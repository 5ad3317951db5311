import { randomInt } from "node:crypto";
import { Kysely, type Logger, sql } from "kysely";
import { problemKinds } from "~/domain/problems/problems";
import type { Environment } from "~/server/platform/environment";
import { OperatorError } from "~/server/platform/operator-error";
import type { Connected, OpenOptions, Write, Writer } from "./engine";
import { type Fault, faultOf, rememberFaults } from "./faults";
import { markAsUsed, refuseLostDatabase } from "./lost-database";
import { appliedMigrations, migrate } from "./migrate";
import { openSqlite, requireSqliteFile, sqliteFile } from "./sqlite";
import type { Queries, Tables } from "./tables";

export interface Database {
  /** For reading. Inside `write`, use the transaction instead: this handle would wait for it. */
  read: Queries;
  /** For reads that may take long. They run beside the visitors' requests. */
  reports: Queries;
  /** Resolves once the work is on disk. Work that throws is undone, and only that work. */
  write: Write;
  /**
   * For statements that each stand by themselves. PostgreSQL runs them without a transaction, so
   * they take one round trip, and an instance that freezes keeps no lock.
   */
  autocommit: Write;
  /** The same three on connections of their own, so that deliveries and visitors never queue for each other. */
  forOutbox: Pick<Database, "read" | "write" | "autocommit">;
  /** Call after erasing, so that no journal keeps a copy. */
  scrub(): Promise<void>;
  /** What would keep a lead from being stored now, if anything. It tries a write. */
  findFault(): Promise<Fault | undefined>;
  /** True when it held no funnel until it was opened. */
  isNew: boolean;
  close(): Promise<void>;
}

async function connectSqlite(
  dataDir: string,
  { mustExist, isServing, asItIs }: OpenOptions,
  log: Logger,
): Promise<Connected> {
  const path = (mustExist ? requireSqliteFile : sqliteFile)(dataDir);
  if (isServing) refuseLostDatabase(path);
  let db: Queries | undefined;
  try {
    const engine = openSqlite(path);
    db = new Kysely<Tables>({ dialect: engine.dialect, log });
    // This comes first, because switching the journal on would change a newer version's file.
    const applied = await appliedMigrations(db);
    if (asItIs) return { db, engine, isNew: applied.length === 0 };
    await sql`pragma journal_mode = wal`.execute(db);
    await migrate(db, engine, applied);
    if (isServing) markAsUsed(path);
    return { db, engine, isNew: applied.length === 0 };
  } catch (error) {
    await db?.destroy();
    if (error instanceof OperatorError || !(error instanceof Error)) throw error;
    const { kind, code } = faultOf(error);
    const advice =
      kind === "databaseDown" ? "DATA_DIR chooses its folder." : problemKinds[kind].en.remedy;
    throw new OperatorError(
      `Cannot open the database ${path}: ${error.message} (${code}). ${advice}`,
    );
  }
}

/** A row of its own, so that a frozen instance cannot make a healthy one look unready. */
async function probe(transaction: Queries): Promise<void> {
  const id = randomInt(2, 2 ** 47);
  await transaction.insertInto("write_probe").values({ id, written_at: Date.now() }).execute();
  await transaction.deleteFrom("write_probe").where("id", "=", id).execute();
}

export async function openDatabase(
  { databaseUrl, dataDir }: Environment,
  options: OpenOptions = {},
): Promise<Database> {
  const { log, recall } = rememberFaults();
  // Loaded on demand, so that a funnel on SQLite does not carry the driver.
  const { db, engine, isNew } = databaseUrl
    ? await (await import("./postgres-connect")).connectPostgres(databaseUrl, options, log)
    : await connectSqlite(dataDir, options, log);
  const reports = new Kysely<Tables>({ dialect: engine.reportDialect, log });
  const main = handlesOn(db);
  const { outboxDialect } = engine;
  const outbox = outboxDialect && handlesOn(new Kysely<Tables>({ dialect: outboxDialect, log }));

  function handlesOn(read: Queries): Database["forOutbox"] & Writer {
    const { write, settled } = engine.writer(read);
    return { read, write, settled, autocommit: databaseUrl ? (work) => work(read) : write };
  }

  const { read, write, autocommit, settled } = main;
  return {
    read,
    reports,
    write,
    autocommit,
    forOutbox: outbox ?? main,
    scrub: () => engine.scrub(db),
    isNew,
    findFault: async () => {
      const fault = await write(probe)
        .then(() => engine.inspect(db))
        .then(() => undefined, faultOf);
      return fault?.kind === "databaseMissing" ? fault : (recall() ?? fault);
    },
    close: async () => {
      await Promise.all([settled(), outbox?.settled()]);
      await outbox?.read.destroy();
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
