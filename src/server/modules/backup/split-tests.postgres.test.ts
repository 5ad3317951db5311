import { join } from "node:path";
import { afterEach, expect, test } from "vitest";
import { askRecount, listRuns, readRunDays } from "~/server/modules/experiments";
import { countOutcomes } from "~/server/modules/outcomes";
import { openDatabase, withExistingDatabase } from "~/server/platform/database/database";
import { readEnvironment } from "~/server/platform/environment";
import { cleanUpFunnels, temporaryFolder } from "../../../../tests/support/funnel-process";
import { hasPostgres, testDatabaseUrl } from "../../../../tests/support/postgres";
import { moveToPostgres } from "./move-to-postgres";
import { restoreBackup } from "./restore-backup";
import { writeBackup } from "./write-backup";

afterEach(cleanUpFunnels);

/** A run with large totals, and one visitor who still waits to be counted. */
async function fill(db) {
  const now = Date.now();
  const variants = JSON.stringify(["a", "b"].map((name) => ({ name, share: 0.5 })));
  const run = { experiment: "kop", number: 1, fingerprint: "f", path: "/capture", goal: "lead" };
  const counts = { visitors: 9, revenue: 3e9, revenue_squared: 9e18 };
  await db
    .insertInto("experiment_runs")
    .values({ ...run, variants, started_at: now, confirmed_at: now })
    .execute();
  await db
    .insertInto("experiment_counts")
    .values({ run_id: 1, day: "2026-01-01", variant: 0, ...counts })
    .execute();
  await db
    .insertInto("exposures")
    .values({ session_id: "s", run_id: 1, variant: 1, created_at: now })
    .execute();
  await askRecount(db, { session_id: "s" });
}

function totalsIn(environment) {
  return withExistingDatabase(environment, async (database) => {
    await countOutcomes(database);
    const [run] = await listRuns(database.read, "kop");
    return (await readRunDays(database.read, run)).at(-1).totals;
  });
}

test.skipIf(!hasPostgres)(
  "a split test moves to PostgreSQL, comes back from its backup, and goes on counting",
  async () => {
    const DATA_DIR = temporaryFolder();
    const database = await openDatabase(readEnvironment({ DATA_DIR }));
    await database.write(fill);
    await database.close();
    const totals = [{ visitors: 9, revenue: 3e9, revenueSquared: 9e18 }, { visitors: 1 }];

    const postgres = readEnvironment({ DATA_DIR, DATABASE_URL: await testDatabaseUrl() });
    await moveToPostgres(postgres);
    const backup = join(temporaryFolder(), "backup");
    await writeBackup(postgres, backup);
    expect(await totalsIn(postgres)).toMatchObject(totals);

    for (const DATABASE_URL of [undefined, await testDatabaseUrl()]) {
      const restored = readEnvironment({ DATA_DIR: temporaryFolder(), DATABASE_URL });
      await restoreBackup(restored, backup, { force: false, onKept: () => {} });
      expect(await totalsIn(restored)).toMatchObject(totals);
    }
  },
  60_000,
);
