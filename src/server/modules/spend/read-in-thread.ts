import { Worker } from "node:worker_threads";
import type { SpendHints } from "~/domain/reports/spend";
import { errorCode } from "~/server/platform/database/error-code";
import { packagePath } from "~/server/platform/package-path";
import type { SpendReading } from "./reading/read-spend-file";

const resourceLimits = { maxOldGenerationSizeMb: 80, maxYoungGenerationSizeMb: 3 };
const longestMs = 120_000;

/** Reads a file beside the visitors' requests. The bytes move to the thread, and go when it ends. */
export async function readInThread(bytes: Buffer, hints: SpendHints): Promise<SpendReading> {
  // A thread loads its file without a compiler, so from source the reading happens here.
  if (import.meta.url.endsWith(".ts"))
    return (await import("./reading/read-spend-file")).readSpendFile(bytes, hints);

  const thread = new Worker(packagePath("build/server/spend-reader-thread.js"), {
    execArgv: [],
    workerData: { bytes, hints },
    transferList: [bytes.buffer as ArrayBuffer],
    resourceLimits,
  });
  const deadline = setTimeout(() => thread.terminate(), longestMs).unref();
  let reading: SpendReading = { cause: "too_heavy" };
  return new Promise<SpendReading>((resolve, reject) => {
    thread
      .on("message", (read: SpendReading) => {
        reading = read;
      })
      .on("error", (error) => errorCode(error) === "ERR_WORKER_OUT_OF_MEMORY" || reject(error))
      .on("exit", () => resolve(reading))
      .unref();
  }).finally(() => clearTimeout(deadline));
}
