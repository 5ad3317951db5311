import { pipeline } from "node:stream/promises";
import { asCsv, asJsonLines, type Rows } from "~/server/modules/leads";
import { errorCode } from "~/server/platform/database/error-code";
import { OperatorError } from "~/server/platform/operator-error";

export const exportOptions = {
  format: { type: "string", default: "csv" },
  semicolon: { type: "boolean" },
} as const;

export const exportUsage: string = `  --format     csv (the default) or jsonl
  --semicolon  Separate CSV with semicolons, as Dutch Excel expects`;

type Export = (rows: Rows, columns: readonly string[]) => Promise<void>;

/** Checks the flags, and returns what writes rows to standard output in that format. */
export function chooseExport(flags: { format: string; semicolon?: boolean }): Export {
  const format = flags.format.toLowerCase();
  if (format !== "csv" && format !== "jsonl") {
    throw new OperatorError(`--format: expected csv or jsonl, not "${flags.format}".`);
  }
  if (format === "jsonl" && flags.semicolon) {
    throw new OperatorError("--semicolon goes with --format csv only.");
  }
  return async (rows, columns) => {
    const lines =
      format === "csv" ? asCsv(rows, flags.semicolon ? ";" : ",", columns) : asJsonLines(rows);
    await pipeline(lines, process.stdout).catch((error: unknown) => {
      // A reader such as `head` closes the pipe when it has seen enough.
      if (errorCode(error) === "EPIPE") return;
      throw new OperatorError(`The export broke off and is incomplete (${errorCode(error)}).`);
    });
  };
}
