import { setTimeout as sleep } from "node:timers/promises";
import { Worker } from "node:worker_threads";
import {
  type CompiledQuery,
  type DatabaseConnection,
  type Dialect,
  DummyDriver,
  type QueryResult,
  SqliteAdapter,
  SqliteIntrospector,
  SqliteQueryCompiler,
} from "kysely";
import { packagePath } from "~/server/platform/package-path";

type ThreadResult = { rows: unknown[] } | { message: string; code?: string };

const threadFile = import.meta.url.endsWith(".ts")
  ? new URL("sqlite-reader-thread.js", import.meta.url)
  : packagePath("build/server/sqlite-reader-thread.js");

class ThreadConnection implements DatabaseConnection {
  private thread: Worker | undefined;
  private settle: ((result: ThreadResult) => void) | undefined;

  constructor(private readonly path: string) {}

  async executeQuery<Row>({ sql, parameters }: CompiledQuery): Promise<QueryResult<Row>> {
    this.thread ??= this.start();
    this.thread.postMessage({ sql, parameters });
    const result = await new Promise<ThreadResult>((resolve) => {
      this.settle = resolve;
    });
    if ("rows" in result) return { rows: result.rows as Row[] };
    throw Object.assign(new Error(result.message), { code: result.code });
  }

  streamQuery(): never {
    throw new Error("Reports read page by page, not from a stream.");
  }

  async close(): Promise<void> {
    await this.thread?.terminate();
  }

  private start(): Worker {
    let message = "The report thread ended.";
    return new Worker(threadFile, {
      execArgv: [],
      workerData: { path: this.path },
      resourceLimits: { maxYoungGenerationSizeMb: 4 },
    })
      .on("message", (result: ThreadResult) => this.settle?.(result))
      .on("error", (error) => {
        message = error.message;
      })
      .on("exit", () => {
        this.thread = undefined;
        this.settle?.({ message });
      });
  }
}

/** A screen asks for many figures at once, and a second thread nearly halves the wait for them. */
const threads = 2;

/** SQLite is synchronous, so long reads get threads of their own, each started by its first read. */
export function readerDialect(path: string): Dialect {
  const connections = Array.from({ length: threads }, () => new ThreadConnection(path));
  const idle = [...connections];
  const queue: ((connection: ThreadConnection) => void)[] = [];
  return {
    createDriver: () =>
      Object.assign(new DummyDriver(), {
        acquireConnection: async () => idle.pop() ?? new Promise((resolve) => queue.push(resolve)),
        releaseConnection: async (connection: ThreadConnection) => {
          const next = queue.shift();
          if (next) next(connection);
          else idle.push(connection);
        },
        destroy: async () => {
          // Ending a thread in the middle of a query could take the process with it.
          while (idle.length < threads) await sleep(10);
          await Promise.all(connections.map((connection) => connection.close()));
        },
      }),
    createAdapter: () => new SqliteAdapter(),
    createQueryCompiler: () => new SqliteQueryCompiler(),
    createIntrospector: (db) => new SqliteIntrospector(db),
  };
}
