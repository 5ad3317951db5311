import { expect, test } from "vitest";
import { maxPictures } from "~/domain/pictures/refusals";
import { lock } from "~/server/platform/database/locks";
import { logo } from "../../../../tests/support/pictures";
import { hasPostgres } from "../../../../tests/support/postgres";
import { borrowDatabase } from "../../../../tests/support/postgres-loan";
import { race } from "../../../../tests/support/race";
import { testStorage } from "../../../../tests/support/storage";
import { addPicture } from ".";

test.skipIf(!hasPostgres)(
  "an upload is refused while another instance takes the last place",
  { timeout: 60_000 },
  async () => {
    const { database, rows } = await testStorage({}, { DATABASE_URL: await borrowDatabase() });
    await addPicture(database, { name: "other.svg", bytes: logo("blue") });
    const [first] = await rows("pictures");
    const [last, ...others] = Array.from({ length: maxPictures - 1 }, (_, at) => {
      const hash = String(at).padStart(first.hash.length, "0");
      return { ...first, hash, reference: first.reference.replace(first.hash, hash) };
    });
    await database.write((db) => db.insertInto("pictures").values(others).execute());

    // Uploads within one process take turns, so the other instance's is written out.
    const takeLast = () =>
      database.write(async (db) => {
        await lock(db, "content");
        await db.insertInto("pictures").values(last).execute();
      });
    const upload = () => addPicture(database, { name: "logo.svg", bytes: logo("red") });
    expect((await race(database, takeLast, upload)).results[1]).toEqual({ refusal: "full" });
    expect(await rows("pictures")).toHaveLength(maxPictures);
  },
);
