import { requireSqliteFile } from "~/server/platform/database/sqlite";
import type { Environment } from "~/server/platform/environment";
import { OperatorError } from "~/server/platform/operator-error";
import { explainFailure } from "./explain-failure";
import { type Replaced, replaceContents } from "./replace-contents";
import { openAlone } from "./sqlite-files";
import { withWorkingCopy } from "./working-copy";

async function refuseLoss(): Promise<void> {
  throw new OperatorError(
    "The PostgreSQL database already holds data, so nothing was moved. Give DATABASE_URL an empty one.",
  );
}

async function move(environment: Environment, path: string): Promise<Replaced> {
  const file = openAlone(path);
  const copyTo = (copy: string): void => void file.prepare("vacuum into ?").run(copy);
  try {
    return await withWorkingCopy(environment, { path, copyTo }, (source) =>
      replaceContents(environment, source.read, refuseLoss),
    );
  } finally {
    file.close();
  }
}

/** Copies the SQLite funnel into PostgreSQL. No server can open the file until that is done. */
export async function moveToPostgres(environment: Environment): Promise<Replaced> {
  if (!environment.databaseUrl) {
    throw new OperatorError("Set DATABASE_URL to the empty PostgreSQL database to move into.");
  }
  const path = requireSqliteFile(environment.dataDir);
  return move(environment, path).catch(explainFailure("Nothing was moved"));
}
