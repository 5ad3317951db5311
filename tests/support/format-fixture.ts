import { chmodSync, copyFileSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import Sqlite from "better-sqlite3";
import { temporaryFolder } from "./funnel-process";

export const formatOne = fileURLToPath(new URL("../fixtures/format-1.sqlite", import.meta.url));

/** A working folder whose database is a copy of the fixture, after some SQL of the test's own. */
export function fixtureFunnel(change = "") {
  const dir = temporaryFolder();
  const file = join(dir, "data", "funnel.sqlite");
  mkdirSync(join(dir, "data"));
  copyFileSync(formatOne, file);
  chmodSync(file, 0o600);
  new Sqlite(file).exec(change).close();
  return { dir, file };
}

export const fromNewerVersion = "insert into kysely_migration values ('999-future', '2999-01-01')";
