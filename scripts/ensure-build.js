import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { run } from "./run.js";

const outputs = ["build/client", "build/server/main.js"];

/**
 * When a file or anything in a folder last changed; 0 if it is not there. A folder's own time
 * tells of files that were removed.
 * @param {string} path
 * @returns {number}
 */
function changedAt(path) {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats?.isDirectory()) return stats?.mtimeMs ?? 0;
  const names = readdirSync(path).filter((name) => !name.includes(".test."));
  return Math.max(stats.mtimeMs, ...names.map((name) => changedAt(join(path, name))));
}

/** @returns {void} */
export function ensureBuild() {
  const configs = readdirSync(".").filter((name) => /^(package|tsconfig)|\.config\.ts$/.test(name));
  const inputs = ["src", "public", "scripts", ...configs];
  if (Math.min(...outputs.map(changedAt)) >= Math.max(...inputs.map(changedAt))) return;
  console.log("Building the funnel.");
  run("npm run build", { NODE_ENV: "production" });
}
