import { randomBytes } from "node:crypto";
import { expect, onTestFinished, test, vi } from "vitest";
import { dayMs } from "~/domain/time/calendar";
import { testStorage } from "../../../../tests/support/storage";
import { finishImport, readImport, startImport } from "./import-spend";
import { discardOldImports, keepImport, listImports, loadImport } from "./pending-imports";
import { saveSpend } from "./save-spend";

const day = { from: "2026-11-03", to: "2026-11-03" };
const upload = (database, text) => startImport(database, "ads.csv", Buffer.from(text));

test("nothing is saved if the stored spend is no longer what the preview showed", async () => {
  const { database, rows } = await testStorage();
  const pending = await upload(database, "By Day,Campaign,Cost\n2026-11-03,a,5");
  await saveSpend(database, "tiktok", [
    { campaign: "a", ad: "", cents: 70, ...day },
    { campaign: "b", ad: "", cents: 2, ...day },
  ]);
  expect(await finishImport(database, pending, {}, { replaced: 0 })).toBeUndefined();
  expect(await finishImport(database, pending, {}, { replaced: 70, unmatched: 1 })).toBeUndefined();
  expect(await rows("ad_spend")).toHaveLength(2);

  const confirm = () => finishImport(database, pending, {}, { replaced: 70, unmatched: 2 });
  expect(await Promise.all([confirm(), confirm()])).toEqual([1, undefined]);
  expect(await rows("ad_spend")).toMatchObject([{ cents: 500 }]);
  expect(await rows("spend_import_parts")).toEqual([]);
});

test("picked columns are remembered once imported, until others are picked", async () => {
  const { database } = await testStorage();
  const hints = { platform: "other" };
  const text = "Fecha,Campaña,Neto,Bruto\n2026-11-03,a,4,5";
  const readAnew = async () => readImport(database, await upload(database, text), hints);
  const first = await upload(database, text);
  const picked = (amount) => ({ ...hints, columns: { day: 0, campaign: 1, amount } });
  await readImport(database, first, picked(2));
  expect(await readAnew()).toMatchObject({ cause: "no_header" });

  await finishImport(database, first, picked(2), { replaced: 0 });
  expect(await readAnew()).toMatchObject({ spend: { ads: [{ cents: 400 }] } });
  await finishImport(database, await upload(database, text), picked(3), { replaced: 400 });
  expect(await readAnew()).toMatchObject({ spend: { ads: [{ cents: 500 }] } });
});

test("a file waits whole for a day, and only the latest five do", async () => {
  const { database, rows } = await testStorage();
  vi.useFakeTimers({ toFake: ["Date"] });
  onTestFinished(() => vi.useRealTimers());
  const bytes = randomBytes(600_000);
  const first = await keepImport(database, "first", bytes);
  expect((await loadImport(database.read, first)).equals(bytes)).toBe(true);
  for (let count = 0; count < 5; count++) {
    vi.setSystemTime(Date.now() + 1000);
    await keepImport(database, "later", Buffer.from("a"));
  }
  expect(await loadImport(database.read, first)).toBeUndefined();
  vi.setSystemTime(Date.now() + dayMs - 500);
  await discardOldImports(database);
  expect(await listImports(database.read)).toHaveLength(1);
  expect(await rows("spend_import_parts")).toHaveLength(1);
});

test("a file that was uploaded twice no longer waits once it is imported", async () => {
  const { database } = await testStorage();
  const text = "By Day,Campaign,Cost\n2026-11-03,a,5";
  await keepImport(database, "other.csv", Buffer.from(text));
  await upload(database, text);
  await finishImport(database, await upload(database, text), {}, { replaced: 0 });
  expect(await listImports(database.read)).toMatchObject([{ name: "other.csv" }]);
});
