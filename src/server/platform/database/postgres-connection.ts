import type { CompiledQuery, DatabaseConnection, QueryResult } from "kysely";
import pg from "pg";

const preparedStatements = 200;
const changingCommands = new Set(["INSERT", "UPDATE", "DELETE"]);
/** What a prepared statement answers once a newer instance has added a column to its table. */
const outdatedStatement = "0A000";

/** PostgreSQL cannot store NUL, and one such character must not cost a lead. */
function storable(value: unknown): unknown {
  return typeof value === "string" ? value.replaceAll("\0", "\uFFFD") : value;
}

export class PostgresConnection implements DatabaseConnection {
  readonly #client: pg.PoolClient;
  readonly #names = new Map<string, string>();
  #failure: unknown;

  constructor(client: pg.PoolClient) {
    this.#client = client;
    client.on("error", (error) => {
      this.#failure ??= error;
    });
  }

  #nameOf(text: string): string | undefined {
    if (!this.#names.has(text) && this.#names.size < preparedStatements) {
      this.#names.set(text, `s${this.#names.size}`);
    }
    return this.#names.get(text);
  }

  async run(text: string, parameters: readonly unknown[] = []): Promise<pg.QueryResult> {
    if (this.#failure) throw this.#failure;
    const name = parameters.length > 0 ? this.#nameOf(text) : undefined;
    try {
      return await this.#client.query({ text, name, values: parameters.map(storable) });
    } catch (error) {
      const isRefusal = error instanceof pg.DatabaseError && error.severity === "ERROR";
      if (!isRefusal || error.code === outdatedStatement) this.#failure ??= error;
      throw error;
    }
  }

  async executeQuery<Row>({ sql, parameters }: CompiledQuery): Promise<QueryResult<Row>> {
    const { command, rowCount, rows } = await this.run(sql, parameters);
    if (!changingCommands.has(command)) return { rows };
    return { rows, numAffectedRows: BigInt(rowCount ?? 0) };
  }

  streamQuery(): never {
    throw new Error("Read large results in pages.");
  }

  /** Makes the release close the connection, which also ends its transaction. */
  discard(cause: unknown): void {
    this.#failure ??= cause;
  }

  release(): void {
    this.#client.release(Boolean(this.#failure));
  }
}
