import { join } from "node:path";
import { Kysely, Migrator } from "kysely";
import { copyTables } from "~/server/modules/backup/copy-tables";
import { planTables } from "~/server/modules/backup/table-plan";
import * as migrations from "~/server/platform/database/migrations";
import { openPostgres } from "~/server/platform/database/postgres";
import { openSqlite } from "~/server/platform/database/sqlite";
import { readEnvironment } from "~/server/platform/environment";
import { testDatabaseUrl } from "./postgres";

export const environmentOf = (dir, DATABASE_URL?) =>
  readEnvironment({ DATA_DIR: join(dir, "data"), DATABASE_URL });

/** A PostgreSQL database in format 1 that holds what the file does. */
export async function onOldPostgres({ dir, file }) {
  const url = await testDatabaseUrl();
  const engine = openPostgres(url, { noStatementTimeout: true });
  const [source, target] = [openSqlite(file), engine].map(({ dialect }) => new Kysely({ dialect }));
  const steps = Object.entries(migrations).map(([name, up]) => [
    name,
    { up: (db) => up(db, engine) },
  ]);
  const provider = { getMigrations: async () => Object.fromEntries(steps) };
  await new Migrator({ db: target, provider }).migrateTo("006-dashboard");
  const plan = await planTables(source);
  await copyTables({ db: source, isPostgres: false }, { db: target, isPostgres: true }, plan, {});
  await Promise.all([source.destroy(), target.destroy()]);
  return environmentOf(dir, url);
}
