import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { parse } from "csv-parse/sync";
import { afterEach, expect, test } from "vitest";
import {
  cleanUpFunnels,
  runCommand,
  startFunnel,
  temporaryFolder,
} from "../support/funnel-process";
import { postForm, postLead } from "../support/http-client";
import { liveSettings } from "../support/live-settings";
import { testReceiver, testStorage } from "../support/storage";

afterEach(cleanUpFunnels);

test("release, replay and leads work beside the server, without its variables", async () => {
  const receiver = await testReceiver();
  receiver.respondWith(500);
  const { url, dir } = await startFunnel({
    settings: { delivery: { retrySeconds: [] } },
    env: { WEBHOOK_URL: receiver.url },
  });
  const command = (...args) => runCommand(args, { dir });
  const printed = async (...args) => (await command(...args)).stdout;
  await postForm(`${url}/capture`, { firstName: "Zoë", email: "zoe@example.com" });
  await postForm(`${url}/capture`, {
    firstName: "=1+1",
    email: "held@example.com",
    website: "autofilled",
  });

  await expect
    .poll(() => printed("deliveries"), { timeout: 20_000 })
    .toMatch(/1 out of attempts.*1 held back/s);
  expect(parse(await printed("leads"), { columns: true })).toMatchObject([
    { email: "zoe@example.com", name: "Zoë", flagged: "false" },
    { email: "held@example.com", name: "'=1+1", flagged: "true" },
  ]);

  receiver.respondWith(200);
  expect(await command("replay", "--destination", "crm")).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("Known: WEBHOOK_URL"),
  });
  expect(await printed("replay")).toContain("Queued 1 ");
  await receiver.waitFor(2);

  expect(await printed("release")).toMatch(/held@example\.com.*1 held back/s);
  expect((await command("release", "held@example.com", "typo@example.com")).code).toBe(1);
  // A mistake that is being made in the settings must not keep a lead held.
  writeFileSync(join(dir, "funnel.yaml"), "delivery: { retrySeconds: [] }\nmode: lvie\n");
  expect(await printed("release", "--all")).toContain("Released 1 ");
  const names = (await receiver.waitFor(3)).map(({ body }) => body.firstName);
  expect(names).toEqual(["Zoë", "Zoë", "=1+1"]);
});

test("release gives the last spot to the oldest entry, and guesses no capacity", async () => {
  const receiver = await testReceiver();
  const { url, dir, command } = await startFunnel({
    settings: liveSettings({ challenge: { capacity: 1 } }),
    env: { WEBHOOK_URL: receiver.url },
  });
  const [anna, bram] = ["anna@example.com", "bram@example.com"];
  for (const email of [anna, bram]) {
    await postLead(url, { page: "/challenge", name: "Zoë Proef", email, website: "x" });
  }
  const file = join(dir, "funnel.yaml");
  const settings = readFileSync(file);
  writeFileSync(file, "mode: lvie\n");
  expect((await command("release", "--all")).stderr).toContain("Nothing was released");
  writeFileSync(file, settings);
  expect((await command("release", bram, anna)).stdout).toMatch(/Released 2 .* 1 of them went on/s);
  const calls = (await receiver.waitFor(2)).map(({ body }) => body.meta);
  expect(calls.filter((meta) => meta.waiting_list)).toMatchObject([{ lead: { email: bram } }]);
});

test.each(["leads", "release", "replay", "deliveries"])(
  "%s says so when there is no database, and makes none",
  async (name) => {
    const dir = temporaryFolder();
    const { code, stdout, stderr } = await runCommand([name], { dir });
    expect({ code, stdout, files: readdirSync(dir) }).toEqual({ code: 1, stdout: "", files: [] });
    expect(stderr).toMatch(/^There is no database at .*DATA_DIR/);
  },
);

test("a large export arrives whole, and a reader that leaves early is no error", async () => {
  const { environment, submit } = await testStorage();
  await Promise.all(Array.from({ length: 1500 }, (_, n) => submit({ email: `p${n}@example.com` })));
  const env = { DATA_DIR: environment.dataDir };
  const { stdout } = await runCommand(["leads", "--semicolon"], { env });
  expect(parse(stdout, { columns: true, delimiter: ";" })).toHaveLength(1500);

  const args = ["bin/wolf-funnel.js", "leads", "--format", "jsonl"];
  const child = spawn(process.execPath, args, { env });
  child.stdout.once("data", () => child.stdout.destroy());
  const [stderr, [code]] = await Promise.all([text(child.stderr), once(child, "close")]);
  expect({ stderr, code }).toEqual({ stderr: "", code: 0 });
});
