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
  /** The thread returns results in the order of the queries. */
  private readonly waiting: ((result: ThreadResult) => void)[] = [];

  constructor(private readonly path: string) {}

  async executeQuery<Row>({ sql, parameters }: CompiledQuery): Promise<QueryResult<Row>> {
    this.thread ??= this.start();
    this.thread.postMessage({ sql, parameters });
    const result = await new Promise<ThreadResult>((resolve) => this.waiting.push(resolve));
    if ("rows" in result) return { rows: result.rows as Row[] };
    throw Object.assign(new Error(result.message), { code: result.code });
  }

  streamQuery(): never {
    throw new Error("Reports read page by page, not from a stream.");
  }

  async close(): Promise<void> {
    // Ending a thread in the middle of a query could take the process with it.
    while (this.waiting.length > 0) await new Promise((resolve) => setTimeout(resolve, 10));
    await this.thread?.terminate();
  }

  private start(): Worker {
    let message = "The report thread ended.";
    return new Worker(threadFile, {
      execArgv: [],
      workerData: { path: this.path },
      resourceLimits: { maxYoungGenerationSizeMb: 4 },
    })
      .on("message", (result: ThreadResult) => this.waiting.shift()?.(result))
      .on("error", (error) => {
        message = error.message;
      })
      .on("exit", () => {
        this.thread = undefined;
        for (const settle of this.waiting.splice(0)) settle({ message });
      });
  }
}

/** SQLite is synchronous, so long reads get a thread of their own, started by the first one. */
export function readerDialect(path: string): Dialect {
  const connection = new ThreadConnection(path);
  return {
    createDriver: () =>
      Object.assign(new DummyDriver(), {
        acquireConnection: async () => connection,
        destroy: () => connection.close(),
      }),
    createAdapter: () => new SqliteAdapter(),
    createQueryCompiler: () => new SqliteQueryCompiler(),
    createIntrospector: (db) => new SqliteIntrospector(db),
  };
}
