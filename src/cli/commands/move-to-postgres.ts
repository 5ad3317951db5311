import { parseArgs } from "node:util";
import { moveToPostgres } from "~/server/modules/backup";
import type { Environment } from "~/server/platform/environment";

export const summary: string = "Copy the SQLite funnel into the empty database at DATABASE_URL";
export const usage: string = `wolf-funnel move-to-postgres

Stop the server first. The SQLite file in DATA_DIR stays as it is.`;

export async function run(args: string[], environment: Environment): Promise<number> {
  parseArgs({ args });
  const { people, hasOtherKey } = await moveToPostgres(environment);
  console.log(
    `Moved ${people} ${people === 1 ? "person" : "people"} and all other data; every table's row count matches.`,
  );
  console.log(
    `${hasOtherKey ? "Restart" : "Start"} the server with DATABASE_URL set. Without it, the server would go on with the SQLite file.`,
  );
  return 0;
}
