import { parseArgs } from "node:util";
import { resetPassword } from "~/server/modules/accounts";
import { withExistingDatabase } from "~/server/platform/database/database";
import type { Environment } from "~/server/platform/environment";
import { OperatorError } from "~/server/platform/operator-error";

export const summary: string = "Make a new dashboard password, and sign everyone out";
export const usage: string = `wolf-funnel reset-password

It applies to a running server at once, and lifts lockouts. To choose your own, set ADMIN_PASSWORD.`;

export async function run(args: string[], environment: Environment): Promise<number> {
  parseArgs({ args });
  if (environment.adminPassword) {
    throw new OperatorError(
      "ADMIN_PASSWORD is set, and it wins over a generated password. Change or remove it, and restart the server: that signs everyone out too.",
    );
  }
  const password = await withExistingDatabase(environment, resetPassword);
  console.log(`The dashboard password is ${password} and is shown only this once.`);
  return 0;
}
