import { fileArgument } from "~/cli/file-argument";
import { restoreBackup } from "~/server/modules/backup";
import type { Environment } from "~/server/platform/environment";

export const summary: string = "Put a backup back, also while the server runs";
export const usage: string = `wolf-funnel restore FILE [--force]

  --force  Replace the data that is there, after keeping a backup of it in DATA_DIR`;

export async function run(args: string[], environment: Environment): Promise<number> {
  const { path, force } = fileArgument(args, "restore");
  const { people, hasOtherKey } = await restoreBackup(environment, path, {
    force,
    onKept: (kept) => console.log(`What the database held is kept in ${kept}`),
  });
  console.log(`Restored ${path}, with ${people} ${people === 1 ? "person" : "people"}.`);
  if (hasOtherKey) {
    console.log(
      "The generated password and access code are now the backup's. If a server is running, restart it: it takes and delivers leads, but does not know that access code yet.",
    );
  }
  return 0;
}
