import type { Driver, TransactionSettings } from "kysely";
import pg from "pg";
import { PostgresConnection } from "./postgres-connection";

export interface PoolProfile {
  connections: number;
  /** How long a statement may take. Zero means no limit. */
  statementMs: number;
  /** How long a transaction may stay idle before PostgreSQL ends it. Zero means no limit. */
  idleTransactionMs: number;
  isReadOnly?: boolean;
}

/** Any number serves, as long as every version of wolf-funnel takes the same. */
const writeLock = 0x776f6c66;
const connectMs = 3000;
const numberTypes = new Set([pg.types.builtins.INT8, pg.types.builtins.NUMERIC]);
const types: pg.CustomTypesConfig = {
  getTypeParser: (id, format) =>
    numberTypes.has(id) ? Number : pg.types.getTypeParser(id, format),
};

function sessionSettings({ statementMs, idleTransactionMs, isReadOnly }: PoolProfile): string {
  return [
    `set statement_timeout = ${statementMs}`,
    `set lock_timeout = ${statementMs * 0.8}`,
    `set idle_in_transaction_session_timeout = ${idleTransactionMs}`,
    "set tcp_keepalives_idle = 30",
    "set tcp_keepalives_interval = 10",
    "set jit = off",
    // A statement prepared while its table was small goes on scanning it until the next analyze.
    // After growing from 30 to 20,000 leads, intake took 541 a second with this, and 171 without.
    isReadOnly ? "set default_transaction_read_only = on" : "set enable_seqscan = off",
    // remote_apply promises more than on, so it stays.
    "select set_config('synchronous_commit', 'on', false) where current_setting('synchronous_commit') <> 'remote_apply'",
  ].join("; ");
}

export function postgresDriver(url: string, profile: PoolProfile): Driver {
  const { connections: max, statementMs } = profile;
  const pool = new pg.Pool({
    connectionString: url,
    fallback_application_name: "wolf-funnel",
    max,
    types,
    // The pool applies this to the wait for a free connection too, which behind a report is long.
    connectionTimeoutMillis: profile.isReadOnly ? 60_000 : connectMs,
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
  const known = new WeakMap<pg.PoolClient, PostgresConnection>();

  return {
    init: async () => {},
    async acquireConnection(): Promise<PostgresConnection> {
      const client = await pool.connect();
      const used = known.get(client);
      if (used) return used;
      const connection = new PostgresConnection(client);
      await connection.run(sessionSettings(profile)).catch((error: unknown) => {
        client.release(true);
        throw error;
      });
      known.set(client, connection);
      return connection;
    },
    /**
     * One writer at a time, as on SQLite: what a transaction has read stays true until it commits,
     * and sequence numbers become visible in order. A reading transaction sees one moment.
     */
    async beginTransaction(
      connection: PostgresConnection,
      settings: TransactionSettings,
    ): Promise<void> {
      const begin =
        profile.isReadOnly || settings.accessMode === "read only"
          ? "begin isolation level repeatable read, read only"
          : `begin isolation level read committed; select pg_advisory_xact_lock(${writeLock})`;
      await connection.run(begin).catch((error: unknown) => {
        connection.discard(error);
        throw error;
      });
    },
    async commitTransaction(connection: PostgresConnection): Promise<void> {
      const { command } = await connection.run("commit");
      if (command !== "COMMIT") throw new Error("PostgreSQL rolled the transaction back.");
    },
    async rollbackTransaction(connection: PostgresConnection): Promise<void> {
      await connection.run("rollback").catch((error: unknown) => connection.discard(error));
    },
    releaseConnection: async (connection: PostgresConnection) => connection.release(),
    destroy: () => pool.end(),
  };
}
