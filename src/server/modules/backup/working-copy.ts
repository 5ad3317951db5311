import { tmpdir } from "node:os";
import { join } from "node:path";
import { DEFAULT_MIGRATION_TABLE } from "kysely";
import { type Database, openDatabase } from "~/server/platform/database/database";
import { sqliteFile } from "~/server/platform/database/sqlite";
import type { Environment } from "~/server/platform/environment";
import { OperatorError } from "~/server/platform/operator-error";
import { readSecret } from "~/server/platform/secrets";
import { explainFailure } from "./explain-failure";
import { withScratchFolder } from "./scratch-folder";
import { findDamage, withSqliteFile } from "./sqlite-files";

interface Original {
  path: string;
  copyTo(path: string): void;
}

function isFunnel(path: string): boolean {
  return withSqliteFile(path, (file) => {
    const has = (table: string): boolean =>
      file.prepare("select 1 from sqlite_master where name = ?").get(table) !== undefined;
    return [DEFAULT_MIGRATION_TABLE, "submissions", "outbox", "write_probe"].every(has);
  });
}

/** Checks and migrates a temporary copy of an SQLite funnel, so that the original never changes. */
export function withWorkingCopy<Result>(
  environment: Environment,
  original: Original,
  use: (source: Database) => Promise<Result>,
): Promise<Result> {
  const refusal = (reason: string): OperatorError =>
    new OperatorError(`Cannot use ${original.path}, so nothing was changed. ${reason}`);

  return withScratchFolder(join(tmpdir(), "wolf-funnel-copy-"), async (dataDir) => {
    const copy = sqliteFile(dataDir);
    await (async () => original.copyTo(copy))().catch(
      explainFailure(`Cannot copy ${original.path} to the temporary folder ${tmpdir()}`),
    );
    const damage = findDamage(copy);
    if (damage) throw refusal(`It is damaged, or is no backup: ${damage}.`);
    if (!isFunnel(copy)) throw refusal("It is not a backup of wolf-funnel.");
    const source = await openDatabase({ ...environment, databaseUrl: undefined, dataDir }).catch(
      (error: Error) => Promise.reject(refusal(error.message)),
    );
    try {
      if (await readSecret(source.read, "demo")) throw refusal("It holds a demo's made-up leads.");
      return await use(source);
    } finally {
      await source.close();
    }
  });
}
