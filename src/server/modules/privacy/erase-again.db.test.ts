import { expect, test, vi } from "vitest";
import { keyedHash } from "~/server/platform/database/keyed-hash";
import { fromAd, testHistory } from "../../../../tests/support/history";
import { erase } from "./erase";
import { eraseAgain, readErasures } from "./erase-again";

/** Two databases with one key: the one in use, and a backup that was made of it. */
async function liveAndBackup() {
  const [live, backup] = [await testHistory(), await testHistory()];
  await live.database.write(keyedHash);
  const secrets = await live.rows("secrets");
  await backup.database.write((db) => db.insertInto("secrets").values(secrets).execute());
  const restore = async () => eraseAgain(backup.database, await readErasures(live.database.read));
  return { live, backup, restore, both: [live, backup] };
}

test("a lead, a friend and a buyer who were erased after the backup are erased from it", async () => {
  const { live, backup, restore, both } = await liveAndBackup();
  const friend = { enableFriends: true, friend1Name: "Weg", friend1Email: "weg2@example.com" };
  for (const { submit, enter, pay } of both) {
    await submit({ email: "weg1@bücher.example" });
    await enter("bram", friend);
    await pay({ email: "weg3@example.com" });
  }
  const erased = ["weg1@xn--bcher-kva.example", ...[2, 3, 4].map((n) => `weg${n}@example.com`)];
  for (const email of erased) await erase(live.database, email);

  expect(await restore()).toBe(3);
  await backup.pay({ email: "weg4@example.com", isCycle: true });
  expect(await backup.tablesHolding(/weg\d@/)).toEqual([]);
  expect(await backup.rows("people")).toMatchObject([{ email_key: "bram@example.com" }]);
});

test("someone who signed up again stays, until they are erased a second time", async () => {
  const { live, backup, restore, both } = await liveAndBackup();
  for (const { database, submit } of both) {
    await erase(database, "anna@example.com");
    await submit();
  }
  expect(await restore()).toBe(0);
  vi.setSystemTime("2026-07-11T10:00Z");
  await erase(live.database, "anna@example.com");
  expect(await restore()).toBe(1);
  expect(await backup.rows("people")).toEqual([]);
});

test("a new purchase does not undo the erasure of what came before", async () => {
  const { live, restore, both } = await liveAndBackup();
  for (const { submit } of both) await submit();
  await erase(live.database, "anna@example.com");
  await live.pay({ email: "anna@example.com", reference: await live.click(fromAd("summer")) });
  expect(await restore()).toBe(1);
});

test("another lead who paid in the erased person's browser stays", async () => {
  const { live, backup, restore, both } = await liveAndBackup();
  for (const { submit, click, pay } of both) {
    const visitor = fromAd("spring");
    await submit({ email: "bram@example.com" });
    await submit({}, { visitor });
    await pay({ email: "bram@example.com", reference: await click(visitor) });
  }
  await erase(live.database, "anna@example.com");
  await restore();
  expect(await backup.rows("people")).toMatchObject([{ email_key: "bram@example.com" }]);
});

test("an erasure in a database of format 1, which has no moment, is applied too", async () => {
  const { live, backup, both } = await liveAndBackup();
  for (const { submit } of both) await submit();
  await erase(live.database, "anna@example.com");
  const { key, records } = await readErasures(live.database.read);
  const unmigrated = records.map(({ address_hash }) => ({ address_hash }));
  expect(await eraseAgain(backup.database, { key, records: unmigrated })).toBe(1);
});
