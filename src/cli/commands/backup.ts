import { fileArgument } from "~/cli/file-argument";
import { writeBackup } from "~/server/modules/backup";
import type { Environment } from "~/server/platform/environment";

export const summary: string = "Write the whole database to one file, also while the server runs";
export const usage: string = `wolf-funnel backup FILE [--force]

  --force  Replace FILE if it exists`;

export async function run(args: string[], environment: Environment): Promise<number> {
  const { path, force } = fileArgument(args, "backup");
  await writeBackup(environment, path, { force });
  console.log(`Wrote and checked ${path}. It holds personal data, so keep it safe.`);
  return 0;
}
