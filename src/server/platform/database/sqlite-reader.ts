import { createRequire } from "node:module";
import { Worker } from "node:worker_threads";
import type Sqlite from "better-sqlite3";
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

type Question = Pick<CompiledQuery, "sql" | "parameters">;
type Answer = { rows: unknown[] } | { message: string; code?: string };

/** The thread's whole program. It travels as text, so it may use nothing from outside itself. */
function answerQuestions(load: NodeJS.Require): void {
  const { parentPort, workerData }: typeof import("node:worker_threads") =
    load("node:worker_threads");
  const Driver: typeof Sqlite = load(workerData.driver);
  const file = new Driver(workerData.path, { readonly: true });
  // Reports scan, so a large cache would only be filled and emptied again.
  file.exec("pragma cache_size = -4000");
  const statements = new Map<string, Sqlite.Statement>();
  parentPort?.on("message", ({ sql, parameters }: Question) => {
    try {
      if (statements.size >= 200) statements.clear();
      const statement = statements.get(sql) ?? file.prepare(sql);
      statements.set(sql, statement);
      parentPort.postMessage({ rows: statement.all(parameters) });
    } catch (error) {
      const { message, code } = error as NodeJS.ErrnoException;
      parentPort.postMessage({ message, code });
    }
  });
}

class ThreadConnection implements DatabaseConnection {
  private thread: Worker | undefined;
  /** The thread answers in the order of the questions. */
  private readonly waiting: ((answer: Answer) => void)[] = [];

  constructor(private readonly path: string) {}

  async executeQuery<Row>({ sql, parameters }: CompiledQuery): Promise<QueryResult<Row>> {
    this.thread ??= this.start();
    this.thread.postMessage({ sql, parameters });
    const answer = await new Promise<Answer>((resolve) => this.waiting.push(resolve));
    if ("rows" in answer) return { rows: answer.rows as Row[] };
    throw Object.assign(new Error(answer.message), { code: answer.code });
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
    const driver = createRequire(import.meta.url).resolve("better-sqlite3");
    let message = "The report thread ended.";
    return new Worker(`(${answerQuestions})(require)`, {
      eval: true,
      execArgv: [],
      workerData: { driver, path: this.path },
      resourceLimits: { maxYoungGenerationSizeMb: 4 },
    })
      .on("message", (answer: Answer) => this.waiting.shift()?.(answer))
      .on("error", (error) => {
        message = error.message;
      })
      .on("exit", () => {
        this.thread = undefined;
        for (const answer of this.waiting.splice(0)) answer({ message });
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
