import { execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";

/** The most that a process has held, in MB. Without Linux's record of that, what it holds now. */
export function peakMegabytes(pid: number): number {
  const status = `/proc/${pid}/status`;
  const kibibytes = existsSync(status)
    ? /VmHWM:\s*(\d+)/.exec(readFileSync(status, "utf8"))?.[1]
    : execFileSync("ps", ["-o", "rss=", "-p", String(pid)], { encoding: "utf8" });
  return Math.round((Number(kibibytes) * 1024) / 1e6);
}
