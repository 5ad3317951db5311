import { openDatabase } from "~/server/platform/database/database";
import { readEnvironment } from "~/server/platform/environment";
import { findPostgres, queryPostgres, startCluster } from "./postgres";

const skipped =
  "PostgreSQL was not found, so the storage and report tests ran on SQLite only and the tests of several instances were skipped. Install PostgreSQL, or name its bin folder in POSTGRES_BIN.";

/** Starts the cluster that a test run shares, with a template that has the funnel's tables. */
export default async function setUp() {
  // Another project of this run has started it.
  if (process.env.TEST_POSTGRES_URL) return;
  if (!findPostgres()) {
    if (process.env.REQUIRE_POSTGRES) throw new Error("REQUIRE_POSTGRES: PostgreSQL is missing.");
    return () => console.warn(skipped);
  }
  const cluster = await startCluster({ fsync: false });
  await queryPostgres(cluster.url, "create database migrated");
  const DATABASE_URL = new URL("migrated", cluster.url).href;
  await (await openDatabase(readEnvironment({ DATABASE_URL }))).close();
  process.env.TEST_POSTGRES_URL = cluster.url;
  return cluster.stop;
}
