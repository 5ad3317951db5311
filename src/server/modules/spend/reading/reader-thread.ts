import { setPriority } from "node:os";
import { parentPort, workerData } from "node:worker_threads";
import { readSpendFile } from "./read-spend-file";

// Visitors go first. Only on Linux does a priority belong to the thread alone.
if (process.platform === "linux") setPriority(19);

const { buffer, byteOffset, length }: Uint8Array = workerData.bytes;
const reading = await readSpendFile(Buffer.from(buffer, byteOffset, length), workerData.hints);
parentPort?.postMessage(reading);
