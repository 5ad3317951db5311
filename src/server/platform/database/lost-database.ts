import { existsSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { OperatorError } from "~/server/platform/operator-error";

// SQLite takes an absent or empty file for a new database. That would hide the loss of every lead.

const markName = "funnel.started";

function markBeside(path: string): string {
  return join(dirname(path), markName);
}

/** Notes that a server has used this database, so that its absence is noticed. */
export function markAsUsed(path: string): void {
  if (existsSync(markBeside(path))) return;
  // It is empty, so that it fits on a full disk.
  writeFileSync(markBeside(path), "", { mode: 0o600 });
}

/** How a database that should be there was lost, if it was. */
export function findLoss(path: string): "empty" | "gone" | undefined {
  const size = statSync(path, { throwIfNoEntry: false })?.size;
  if (size !== undefined) return size === 0 ? "empty" : undefined;
  return existsSync(markBeside(path)) || existsSync(`${path}-wal`) ? "gone" : undefined;
}

/** Call before opening the file, which would also throw away what its journal holds. */
export function refuseLostDatabase(path: string): void {
  const loss = existsSync(dirname(path)) && statSync(dirname(path)).isDirectory() && findLoss(path);
  if (!loss) return;
  throw new OperatorError(
    `The database ${path} is ${loss}, so nothing was opened. Put the file back, or run "wolf-funnel restore FILE" with your latest backup. To begin a new funnel instead, remove funnel.sqlite* and ${markName} from ${dirname(path)}.`,
  );
}
