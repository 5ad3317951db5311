import { errorCode } from "~/server/platform/database/error-code";
import { OperatorError } from "~/server/platform/operator-error";

const full = "the disk is full";
const forbidden = "permission is denied";
const causes: Record<string, string> = {
  ENOSPC: full,
  EDQUOT: full,
  SQLITE_FULL: full,
  "53100": "PostgreSQL's disk is full",
  SQLITE_IOERR_WRITE: "the disk takes no more",
  ENOENT: "its folder does not exist",
  ENOTDIR: "its folder does not exist",
  EACCES: forbidden,
  EPERM: forbidden,
  EROFS: "the disk is read-only",
};

/** A `catch` handler that says what failed and why, without a stack. */
export function explainFailure(what: string): (error: unknown) => never {
  return (error) => {
    if (error instanceof OperatorError || !(error instanceof Error)) throw error;
    const code = errorCode(error);
    const cause = causes[code] ?? error.message;
    throw new OperatorError(`${what}: ${cause}${code === error.name ? "" : ` (${code})`}.`);
  };
}
