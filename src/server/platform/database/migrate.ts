import { DEFAULT_MIGRATION_TABLE, type Kysely, Migrator, sql } from "kysely";
import { OperatorError } from "~/server/platform/operator-error";
import type { Engine } from "./engine";
import { leadsAndOutbox } from "./migrations/001-leads-and-outbox";
import { eventsAndChallenge } from "./migrations/002-events-and-challenge";
import { accessGate } from "./migrations/003-access-gate";
import { waitingList } from "./migrations/004-waiting-list";
import { trackingAndPayments } from "./migrations/005-tracking-and-payments";
import { dashboard } from "./migrations/006-dashboard";
import type { Queries } from "./tables";

/** Applied in the order of their names. A released migration never changes. */
const migrations: Record<string, (db: Kysely<unknown>, engine: Engine) => Promise<void>> = {
  "001-leads-and-outbox": leadsAndOutbox,
  "002-events-and-challenge": eventsAndChallenge,
  "003-access-gate": accessGate,
  "004-waiting-list": waitingList,
  "005-tracking-and-payments": trackingAndPayments,
  "006-dashboard": dashboard,
};

export async function appliedMigrations(db: Queries): Promise<string[]> {
  const tables = await db.introspection.getTables({ withInternalKyselyTables: true });
  if (!tables.some((table) => table.name === DEFAULT_MIGRATION_TABLE)) return [];
  const query = sql<{ name: string }>`select name from ${sql.table(DEFAULT_MIGRATION_TABLE)}`;
  return (await query.execute(db)).rows.map((row) => row.name);
}

export function refuseNewer(applied: string[]): void {
  const unknown = applied.find((name) => !Object.hasOwn(migrations, name));
  if (unknown) {
    throw new OperatorError(
      `The database was written by a newer version of wolf-funnel (it has migration ${unknown}) and was left untouched. Upgrade wolf-funnel to use it.`,
    );
  }
}

export function hasPending(applied: string[]): boolean {
  return Object.keys(migrations).some((name) => !applied.includes(name));
}

export async function migrate(db: Queries, engine: Engine): Promise<void> {
  const applied = await appliedMigrations(db);
  refuseNewer(applied);
  if (!hasPending(applied)) return;

  const steps = Object.entries(migrations).map(([name, up]) => [
    name,
    { up: (transaction: Kysely<unknown>) => up(transaction, engine) },
  ]);
  const provider = { getMigrations: async () => Object.fromEntries(steps) };
  const { error } = await new Migrator({ db, provider }).migrateToLatest();
  if (error) throw error;
}
