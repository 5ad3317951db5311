import { chmodSync, copyFileSync, existsSync, mkdirSync, renameSync, statSync } from "node:fs";
import { join } from "node:path";
import { sqliteFile } from "~/server/platform/database/sqlite";
import type { Environment } from "~/server/platform/environment";
import { OperatorError } from "~/server/platform/operator-error";
import { explainFailure } from "./explain-failure";
import { type Replaced, replaceContents } from "./replace-contents";
import { findDamage, isDamage, isLiveFile, openAlone, sqliteParts } from "./sqlite-files";
import { withWorkingCopy } from "./working-copy";
import { writeBackup } from "./write-backup";

interface RestoreOptions {
  force?: boolean;
  /** Called as soon as the old data is safe, so that the place is known even if the restore then fails. */
  onKept(path: string): void;
}

function safetyCopyPath(dataDir: string, label: string): string {
  mkdirSync(dataDir, { recursive: true, mode: 0o700 });
  return join(dataDir, `${label}-${new Date().toISOString().replace(/[:.]/g, "-")}.sqlite`);
}

/** The journal comes along, because in a copied data folder it holds the latest leads. */
function copyWithJournal(from: string, to: string): void {
  for (const part of ["", "-wal"].filter((ending) => existsSync(from + ending))) {
    copyFileSync(from + part, to + part);
    chmodSync(to + part, 0o600);
  }
}

/** A damaged database can be neither backed up nor written to. */
function setAsideIfDamaged(dataDir: string, { force, onKept }: RestoreOptions): void {
  const live = sqliteFile(dataDir);
  const damage = existsSync(live) && findDamage(live);
  if (!damage) return;
  if (!force) {
    throw new OperatorError(
      `${live} is damaged: ${damage}. Add --force to set it aside and restore.`,
    );
  }
  try {
    openAlone(live).close();
  } catch (error) {
    if (!isDamage(error)) throw error;
  }
  const kept = safetyCopyPath(dataDir, "damaged");
  for (const part of sqliteParts) if (existsSync(live + part)) renameSync(live + part, kept + part);
  onKept(kept);
}

export async function restoreBackup(
  environment: Environment,
  path: string,
  options: RestoreOptions,
): Promise<Replaced> {
  const { dataDir, databaseUrl } = environment;
  if (!existsSync(path) || !statSync(path).isFile()) {
    throw new OperatorError(`There is no file at ${path}.`);
  }
  if (isLiveFile(path, dataDir)) {
    const advice = databaseUrl ? 'Use "wolf-funnel move-to-postgres".' : "Name a backup.";
    throw new OperatorError(`${path} is the funnel's own database. ${advice}`);
  }

  async function backUpCurrentData(): Promise<void> {
    if (!options.force) {
      throw new OperatorError(
        "The database already holds data, so nothing was changed. Add --force to replace it; a backup of it is kept first.",
      );
    }
    const kept = safetyCopyPath(dataDir, "before-restore");
    await writeBackup(environment, kept);
    options.onKept(kept);
  }

  const original = { path, copyTo: (copy: string): void => copyWithJournal(path, copy) };
  return withWorkingCopy(environment, original, (source) => {
    if (!databaseUrl) setAsideIfDamaged(dataDir, options);
    return replaceContents(environment, source, backUpCurrentData);
  }).catch(explainFailure("Nothing was restored"));
}
