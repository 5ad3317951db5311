import { join } from "node:path";
import { afterEach, expect, test } from "vitest";
import { addPicture } from "~/server/modules/pictures";
import { openDatabase, withExistingDatabase } from "~/server/platform/database/database";
import { readEnvironment } from "~/server/platform/environment";
import { cleanUpFunnels, temporaryFolder } from "../../../../tests/support/funnel-process";
import { twoTone } from "../../../../tests/support/pictures";
import { hasPostgres, testDatabaseUrl } from "../../../../tests/support/postgres";
import { moveToPostgres } from "./move-to-postgres";
import { restoreBackup } from "./restore-backup";
import { writeBackup } from "./write-backup";

afterEach(cleanUpFunnels);

function picturesOf(environment) {
  return withExistingDatabase(environment, async ({ read }) => {
    const renditions = await read.selectFrom("picture_renditions").selectAll().execute();
    return {
      pictures: await read.selectFrom("pictures").selectAll().execute(),
      files: Object.fromEntries(
        renditions.map(({ name, content }) => [name, Buffer.from(content)]),
      ),
    };
  });
}

test.skipIf(!hasPostgres)(
  "pictures move to PostgreSQL, and come back from its backup byte for byte",
  async () => {
    const DATA_DIR = temporaryFolder();
    const sqlite = readEnvironment({ DATA_DIR });
    const database = await openDatabase(sqlite);
    await addPicture(database, {
      name: "Zoë.png",
      bytes: await (await twoTone()).png().toBuffer(),
    });
    await database.close();
    const stored = await picturesOf(sqlite);
    expect(Object.keys(stored.files)).toHaveLength(8);

    const postgres = readEnvironment({ DATA_DIR, DATABASE_URL: await testDatabaseUrl() });
    await moveToPostgres(postgres);
    expect(await picturesOf(postgres)).toEqual(stored);

    const backup = join(temporaryFolder(), "backup");
    await writeBackup(postgres, backup);
    for (const DATABASE_URL of [undefined, await testDatabaseUrl()]) {
      const restored = readEnvironment({ DATA_DIR: temporaryFolder(), DATABASE_URL });
      await restoreBackup(restored, backup, { force: false, onKept: () => {} });
      expect(await picturesOf(restored)).toEqual(stored);
    }
  },
  60_000,
);
