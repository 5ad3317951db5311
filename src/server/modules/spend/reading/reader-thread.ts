import { parentPort, workerData } from "node:worker_threads";
import { readSpendFile } from "./read-spend-file";

const { buffer, byteOffset, length }: Uint8Array = workerData.bytes;
const reading = await readSpendFile(Buffer.from(buffer, byteOffset, length), workerData.hints);
parentPort?.postMessage(reading);
