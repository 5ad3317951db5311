import { execFile, execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { deserialize } from "node:v8";
import type { PictureReference, Size } from "~/domain/pictures/reference";
import type { Rendition } from "~/domain/pictures/renditions";
import { packagePath } from "~/server/platform/package-path";
import type { Blend } from "./recolor";

/** What the converter can do with a picture. */
export interface Jobs {
  /** Reads the header alone. The size is that of the upright picture. */
  inspect: { job: null; result: Size & { format: string; isProgressive: boolean } };
  render: { job: { size: Size; renditions: Rendition[]; isPhoto: boolean }; result: Buffer[] };
  repaint: { job: { blends: Blend[] }; result: Buffer };
}

const converter = import.meta.url.endsWith(".ts")
  ? fileURLToPath(new URL("converter.js", import.meta.url))
  : packagePath("build/server/picture-converter.js");

const limits = {
  timeout: 60_000,
  killSignal: "SIGKILL",
  maxBuffer: 100_000_000,
  // Each thread would get a heap of its own, and keep what it once needed.
  env: { ...process.env, MALLOC_ARENA_MAX: "1", UV_THREADPOOL_SIZE: "1" },
} as const;

/** The converter was stopped, for want of time or of memory. */
export class ConversionStopped extends Error {}

/** Resolves to nothing when the bytes are no picture that can be read. */
export async function convert<Task extends keyof Jobs>(
  task: Task,
  bytes: Uint8Array,
  job: Jobs[Task]["job"],
): Promise<Jobs[Task]["result"] | undefined> {
  const args = [converter, JSON.stringify([task, job])];
  const running = promisify(execFile)(process.execPath, args, { ...limits, encoding: "buffer" });
  // A converter that ends early also breaks the pipe, but its exit says more.
  running.child.stdin?.on("error", () => {}).end(bytes);
  const { stdout } = await running.catch((error: Error & { signal?: string }) => {
    throw error.signal ? new ConversionStopped(`The converter got ${error.signal}.`) : error;
  });
  return deserialize(stdout);
}

/** For the settings file, which is read synchronously. */
export function inspectSync(input: Uint8Array): Jobs["inspect"]["result"] | undefined {
  const args = [converter, JSON.stringify(["inspect"])];
  return deserialize(execFileSync(process.execPath, args, { ...limits, input }));
}

export function render(
  bytes: Uint8Array,
  { size, kind }: PictureReference,
  renditions: Rendition[],
): Promise<Buffer[] | undefined> | undefined {
  return size && convert("render", bytes, { size, renditions, isPhoto: kind === "jpg" });
}
