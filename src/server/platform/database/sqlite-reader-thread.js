// @ts-check
// JavaScript, because a worker thread loads its file without a compiler, also when run from source.
import { parentPort, workerData } from "node:worker_threads";
import Sqlite from "better-sqlite3";

const file = new Sqlite(workerData.path, { readonly: true });
// Reports scan, so a large cache would only be filled and emptied again.
file.exec("pragma cache_size = -4000");

/** @type {Map<string, Sqlite.Statement>} */
const statements = new Map();

parentPort?.on("message", (/** @type {{ sql: string, parameters: unknown[] }} */ query) => {
  try {
    if (statements.size >= 200) statements.clear();
    const statement = statements.get(query.sql) ?? file.prepare(query.sql);
    statements.set(query.sql, statement);
    parentPort?.postMessage({ rows: statement.all(query.parameters) });
  } catch (error) {
    const { message, code } = /** @type {NodeJS.ErrnoException} */ (error);
    parentPort?.postMessage({ message, code });
  }
});
