import { resolve } from "node:path";
import { parseArgs } from "node:util";
import { OperatorError } from "~/server/platform/operator-error";

/** Reads `FILE [--force]`. */
export function fileArgument(args: string[], command: string): { path: string; force: boolean } {
  const { values, positionals } = parseArgs({
    args,
    options: { force: { type: "boolean" } },
    allowPositionals: true,
  });
  const [file] = positionals;
  if (!file || positionals.length > 1) {
    throw new OperatorError(`Name one file, as in: wolf-funnel ${command} backup.sqlite`);
  }
  return { path: resolve(file), force: values.force ?? false };
}
