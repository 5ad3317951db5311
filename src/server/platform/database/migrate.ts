import { DEFAULT_MIGRATION_TABLE, type Kysely, Migrator, sql } from "kysely";
import { OperatorError } from "~/server/platform/operator-error";
import type { Engine, UpgradeGuard } from "./engine";
import * as listed from "./migrations";
import type { Queries } from "./tables";

const migrations: Record<string, (db: Kysely<unknown>, engine: Engine) => Promise<void>> = listed;

/** The names of the migrations that have run. It refuses a database from a newer version. */
export async function appliedMigrations(db: Queries): Promise<string[]> {
  const tables = await db.introspection.getTables({ withInternalKyselyTables: true });
  if (!tables.some((table) => table.name === DEFAULT_MIGRATION_TABLE)) return [];
  const query = sql<{ name: string }>`select name from ${sql.table(DEFAULT_MIGRATION_TABLE)}`;
  const applied = (await query.execute(db)).rows.map((row) => row.name);
  const unknown = applied.find((name) => !Object.hasOwn(migrations, name));
  if (unknown) {
    throw new OperatorError(
      `The database was written by a newer version of wolf-funnel (it has migration ${unknown}) and was left untouched. Upgrade wolf-funnel to use it.`,
    );
  }
  return applied;
}

export function hasPending(applied: string[]): boolean {
  return Object.keys(migrations).some((name) => !applied.includes(name));
}

/** All in one transaction. The guard runs around each step, since the steps may take minutes. */
async function runPending(db: Queries, engine: Engine, guard?: UpgradeGuard): Promise<void> {
  const steps = Object.entries(migrations).map(([name, migration]) => {
    async function up(transaction: Kysely<unknown>): Promise<void> {
      await guard?.(transaction as Queries);
      await migration(transaction, engine);
      await guard?.(transaction as Queries);
    }
    return [name, { up }];
  });
  const provider = { getMigrations: async () => Object.fromEntries(steps) };
  const { error } = await new Migrator({ db, provider }).migrateToLatest();
  if (error) throw error;
}

/** Brings the database to the present format, or leaves it as it was. */
export async function migrate(db: Queries, engine: Engine, applied: string[]): Promise<void> {
  if (!hasPending(applied)) return;
  if (applied.length === 0) return runPending(db, engine);
  return engine.upgradeAlone(db, (guard) => runPending(db, engine, guard));
}
