import type { ColumnDataType, ColumnDefinitionBuilder, Dialect, Expression } from "kysely";
import type { Queries } from "./tables";

/**
 * The work may run more than once, so it must change nothing but the database. On PostgreSQL other
 * writes run meanwhile: what it has read stays true only under a constraint or one of `locks.ts`.
 */
export type Write = <Result>(work: (transaction: Queries) => Promise<Result>) => Promise<Result>;

export interface Writer {
  write: Write;
  /** Resolves when no write is under way. */
  settled(): Promise<void>;
}

/** Throws when an upgrade must not go on. */
export type UpgradeGuard = (transaction: Queries) => Promise<void>;

/** What the migrations and `Database` need of SQLite or PostgreSQL. Backups have their own SQL for each. */
export interface Engine {
  dialect: Dialect;
  /** For long reads, which must not hold up visitors. */
  reportDialect: Dialect;
  /** For the outbox, where a database has connections to run out of. */
  outboxDialect?: Dialect;
  writer(db: Queries): Writer;
  /** Runs the upgrade unless an older version has the database open, or hands it a guard that tells. */
  upgradeAlone(db: Queries, upgrade: (guard?: UpgradeGuard) => Promise<void>): Promise<void>;
  /** A primary key that counts up by itself. */
  serialKey: [ColumnDataType, (column: ColumnDefinitionBuilder) => ColumnDefinitionBuilder];
  /** Ends the definition of a table that is read in the order of its primary key. */
  storedByKey: Expression<unknown>;
  /** Throws when a quick look finds damage that a write elsewhere would not meet. */
  inspect(db: Queries): Promise<void>;
  /** Removes what a journal still holds of deleted rows, as far as the database allows. */
  scrub(db: Queries): Promise<void>;
}

export interface OpenOptions {
  /** Refuses a database that holds no funnel. */
  mustExist?: boolean;
  /** Refuses an SQLite file that is empty or has gone, and marks its folder as used. */
  isServing?: boolean;
  /** Lets PostgreSQL statements take as long as they need. */
  noStatementTimeout?: boolean;
  /** On PostgreSQL too, no other write runs beside one of ours. */
  writesAlone?: boolean;
  /** Refuses an older PostgreSQL database instead of migrating it. */
  mustBeMigrated?: boolean;
  /** Migrates nothing, so a table may be missing. */
  asItIs?: boolean;
}

/** A database that is open and migrated. */
export interface Connected {
  db: Queries;
  engine: Engine;
  /** True when it held no funnel until now. */
  isNew: boolean;
}
