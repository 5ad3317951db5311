import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import Sqlite from "better-sqlite3";
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from "vitest";
import { openDatabase } from "~/server/platform/database/database";
import { readEnvironment } from "~/server/platform/environment";
import {
  cleanUpFunnels,
  runCommand,
  startFunnel,
  temporaryFolder,
} from "../support/funnel-process";
import { postForm, postLead, send } from "../support/http-client";
import { testReceiver } from "../support/storage";

const [real, kept] = [temporaryFolder(), temporaryFolder()];
const filesIn = (folder) =>
  readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), "base64")]);
let untouched: string[][];

beforeAll(async () => {
  await (await openDatabase(readEnvironment({ DATA_DIR: real }))).close();
  untouched = filesIn(real);
});
afterAll(cleanUpFunnels);

test("a demo has the chosen size, is marked, and keeps away from real data and webhooks", async () => {
  const receiver = await testReceiver();
  const args = ["demo", "--leads", "40", "--events", "900", "--days", "5", "--keep", kept];
  const webhooks = { WEBHOOK_URL: receiver.url, ALERT_WEBHOOK_URL: receiver.url };
  const { url, output, stop } = await startFunnel({ args, env: { DATA_DIR: real, ...webhooks } });
  const password = await vi.waitUntil(() => /password is (\S+)\n/.exec(output())?.[1], 20_000);

  const file = new Sqlite(join(kept, "funnel.sqlite"));
  onTestFinished(() => void file.close());
  const size = (table) => file.prepare(`select count(*) from ${table}`).pluck().get();
  expect([size("people"), size("events")]).toEqual([40, 900]);
  const { cookie } = await postForm(`${url}/admin/sign-in`, { password });
  expect((await send(`${url}/admin?lang=en`, { headers: { cookie } })).text).toMatch(
    /Demo: all figures and people are made up/,
  );

  const attempts = size("attempts");
  expect((await postLead(url)).status).toBeLessThan(300);
  // Longer than an outbox would take to find the lead.
  await sleep(700);
  expect(await stop()).toBe(0);
  expect([size("people"), size("attempts"), receiver.requests]).toEqual([41, attempts, []]);
  expect(filesIn(real)).toEqual(untouched);

  expect(await runCommand(["start"], { env: { DATA_DIR: kept } })).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("holds a demo"),
  });
});

test("a demo refuses to be kept in a folder with real data", async () => {
  expect(await runCommand(["demo", "--keep", real])).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("Give --keep an empty folder"),
  });
  expect(filesIn(real)).toEqual(untouched);
});
