import { parseArgs } from "node:util";
import { chooseExport, exportOptions, exportUsage } from "~/cli/export-rows";
import { leadColumns, leadRows } from "~/server/modules/leads";
import { withExistingDatabase } from "~/server/platform/database/database";
import type { Environment } from "~/server/platform/environment";

export const summary: string = "Write all leads to standard output, one row per person";
export const usage: string = `wolf-funnel leads [--format csv|jsonl] [--semicolon]

${exportUsage}`;

export async function run(args: string[], environment: Environment): Promise<number> {
  const write = chooseExport(parseArgs({ args, options: exportOptions }).values);
  await withExistingDatabase(environment, async ({ read }) =>
    write(leadRows(read), await leadColumns(read)),
  );
  return 0;
}
