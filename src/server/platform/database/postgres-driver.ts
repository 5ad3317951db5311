import type { Driver, TransactionSettings } from "kysely";
import pg from "pg";
import { applicationName } from "./older-instances";
import { PostgresConnection } from "./postgres-connection";

// Nothing outlives a transaction: no setting, lock or prepared statement. A pooler such as
// PgBouncer may give the next transaction another connection to the server.

export interface PoolProfile {
  connections: number;
  /** How long to wait for one of them to come free. */
  queueMs: number;
  /** How long a statement may take. Zero means no limit. */
  statementMs: number;
  /** How long a transaction may stay idle before PostgreSQL ends it. Zero means no limit. */
  idleTransactionMs: number;
  /** Its writes wait for all others to end, and keep new ones out. */
  writesAlone?: boolean;
}

/** Writers share this lock, but for one that writes alone. Every version must take the same. */
const writersLock = 0x776f6c66;
const connectMs = 3000;
const numberTypes = new Set([pg.types.builtins.INT8, pg.types.builtins.NUMERIC]);
const types: pg.CustomTypesConfig = {
  getTypeParser: (id, format) =>
    numberTypes.has(id) ? Number : pg.types.getTypeParser(id, format),
};

/** The pool has one limit for queueing and connecting. A silent server should be noticed sooner. */
class Client extends pg.Client {
  constructor(config?: pg.ClientConfig) {
    super({ ...config, connectionTimeoutMillis: connectMs });
  }
}

function createPool(url: string, { connections, queueMs, statementMs }: PoolProfile): pg.Pool {
  const pool = new pg.Pool({
    Client,
    connectionString: url,
    fallback_application_name: applicationName,
    max: connections,
    types,
    connectionTimeoutMillis: queueMs,
    // A server that has gone silent cannot report its own timeout.
    query_timeout: statementMs * 1.2,
    idleTimeoutMillis: 60_000,
    keepAlive: true,
    keepAliveInitialDelayMillis: 10_000,
  });
  // The pool has already dropped the idle connection that broke.
  pool.on("error", () => {});
  // The error of a server that shuts down can arrive in one packet with its greeting: after the
  // pool has stopped listening to the new client, and before `connect` resolves.
  pool.on("connect", (client) => client.on("error", () => {}));
  return pool;
}

/** A writer sees each commit of the others at once, and a reader sees one moment. One round trip. */
async function begin(
  connection: PostgresConnection,
  { statementMs, idleTransactionMs, writesAlone }: PoolProfile,
  { accessMode }: TransactionSettings,
): Promise<void> {
  const isWriter = accessMode !== "read only";
  const statements = [
    `begin isolation level ${isWriter ? "read committed" : "repeatable read, read only"}`,
    `set local statement_timeout = ${statementMs}`,
    `set local lock_timeout = ${statementMs * 0.8}`,
    `set local idle_in_transaction_session_timeout = ${idleTransactionMs}`,
    "set local jit = off",
    ...(isWriter
      ? [
          // remote_apply promises more than on, so it stays.
          "select set_config('synchronous_commit', 'on', true) where current_setting('synchronous_commit') <> 'remote_apply'",
          `select pg_advisory_xact_lock${writesAlone ? "" : "_shared"}(${writersLock})`,
        ]
      : // Reports have indexes that hold all they read, which the default, made for spinning disks, shuns.
        ["set local random_page_cost = 1.1"]),
  ];
  await connection.run(statements.join("; ")).catch((error: unknown) => {
    connection.discard(error);
    throw error;
  });
}

async function rollBack(connection: PostgresConnection): Promise<void> {
  await connection.run("rollback").catch(connection.discard);
}

export function postgresDriver(url: string, profile: PoolProfile): Driver {
  const pool = createPool(url, profile);
  return {
    init: async () => {},
    acquireConnection: async () => new PostgresConnection(await pool.connect()),
    beginTransaction: (connection: PostgresConnection, settings) =>
      begin(connection, profile, settings),
    async commitTransaction(connection: PostgresConnection): Promise<void> {
      const { command } = await connection.run("commit");
      if (command !== "COMMIT") throw new Error("PostgreSQL rolled the transaction back.");
    },
    rollbackTransaction: rollBack,
    releaseConnection: async (connection: PostgresConnection) => connection.release(),
    destroy: () => pool.end(),
  };
}

/** Each use of a connection is one read-only transaction, so a lone query gets the settings too. */
export function postgresReportDriver(url: string, profile: PoolProfile): Driver {
  const pool = createPool(url, profile);
  const nothing = async (): Promise<void> => {};
  return {
    init: nothing,
    async acquireConnection(): Promise<PostgresConnection> {
      const connection = new PostgresConnection(await pool.connect());
      await begin(connection, profile, { accessMode: "read only" }).catch((error: unknown) => {
        connection.release();
        throw error;
      });
      return connection;
    },
    beginTransaction: nothing,
    commitTransaction: nothing,
    rollbackTransaction: nothing,
    async releaseConnection(connection: PostgresConnection): Promise<void> {
      // The rows are there already, so their reader need not wait for this.
      void rollBack(connection).then(() => connection.release());
    },
    destroy: () => pool.end(),
  };
}
