// @ts-check
// JavaScript, because a worker thread loads its file without a compiler, also when run from source.
import { parentPort, workerData } from "node:worker_threads";
import Sqlite from "better-sqlite3";

const file = new Sqlite(workerData.path, { readonly: true });
// Reports scan, so a large cache would only be filled and emptied again.
file.exec("pragma cache_size = -4000");

parentPort?.on("message", (/** @type {{ sql: string, parameters: unknown[] }} */ query) => {
  try {
    parentPort?.postMessage({ rows: file.prepare(query.sql).all(query.parameters) });
  } catch (error) {
    const { message, code } = /** @type {NodeJS.ErrnoException} */ (error);
    parentPort?.postMessage({ message, code });
  }
});
