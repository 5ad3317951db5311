import { readdirSync, rmSync, truncateSync } from "node:fs";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { overwriteRootPage } from "../support/database-file";
import { cleanUpFunnels, runCommand, startFunnel } from "../support/funnel-process";
import { postForm, postLead, send } from "../support/http-client";
import { testReceiver } from "../support/storage";

afterAll(cleanUpFunnels);

const password = "a long enough password";

async function backedUpFunnel(settings = {}) {
  const slack = await testReceiver();
  const env = { ADMIN_PASSWORD: password, ALERT_WEBHOOK_URL: slack.url };
  const funnel = await startFunnel({ env, settings });
  await postLead(funnel.url);
  await funnel.command("backup", "backup.sqlite");
  const { cookie } = await postForm(`${funnel.url}/admin/sign-in`, { password });
  return {
    ...funnel,
    slack,
    again: { env, dir: funnel.dir },
    file: join(funnel.dir, "data/funnel.sqlite"),
    alerted: (words) => slack.waitFor(({ body }) => words.test(body.text)),
    overview: async (url, language) =>
      (await send(`${url}/admin?lang=${language}`, { headers: { cookie } })).text,
  };
}

test.each(["outbox", "outbox_due"])(
  "with a damaged page of %s it is not ready, and says how to restore",
  async (tree) => {
    const { stop, file, again, alerted, overview, command } = await backedUpFunnel();
    await stop();
    overwriteRootPage(file, tree);
    const damaged = await startFunnel(again);
    const words = /damaged \(SQLITE_CORRUPT.*wolf-funnel restore/;
    const ready = await send(`${damaged.url}/readyz`);
    expect([ready.status, ready.text]).toEqual([503, expect.stringMatching(words)]);
    await alerted(words);
    expect(damaged.output()).toMatch(words);
    expect(await overview(damaged.url, "nl")).toMatch(/is beschadigd.*wolf-funnel restore/);

    await damaged.stop();
    expect((await command("restore", "backup.sqlite", "--force")).code).toBe(0);
    expect((await send(`${(await startFunnel(again)).url}/readyz`)).status).toBe(200);
  },
);

test("damage that keeps the server from starting is named, in its output and an alert", async () => {
  const { stop, file, again, alerted } = await backedUpFunnel();
  await stop();
  overwriteRootPage(file, "secrets");
  const words = /is damaged.*wolf-funnel restore/;
  const refusal = { code: 1, stderr: expect.stringMatching(words) };
  expect(await runCommand(["start"], again)).toMatchObject(refusal);
  await alerted(words);
});

test.each([
  ["empty", (file) => truncateSync(file)],
  ["gone", (file) => rmSync(file)],
])("a database that is %s takes no lead, and never becomes a new funnel", async (loss, lose) => {
  const { url, stop, file, again, alerted, command, leads, slack } = await backedUpFunnel();
  lose(file);
  expect((await postLead(url, { email: "late@example.com" })).status).toBe(503);
  expect((await send(`${url}/readyz`)).text).toMatch(/removed, emptied.*wolf-funnel restore/);
  await alerted(/could not store since .*: 1 /);
  await stop("SIGKILL");

  const refusal = { code: 1, stderr: expect.stringMatching(`is ${loss}.*wolf-funnel restore`) };
  for (const name of ["start", "start", "leads"]) {
    expect(await runCommand([name], again)).toMatchObject(refusal);
  }
  expect(slack.requests.filter(({ body }) => body.text.includes("cannot start"))).toHaveLength(1);
  expect((await command("restore", "backup.sqlite")).code).toBe(0);
  expect(await leads()).toHaveLength(1);
  expect(readdirSync(join(file, "..")).join()).toMatch(/damaged-.*-wal/);
});

test("leads that a restore leaves behind, or that came for a page that is off, are told", async () => {
  const { url, command, alerted, overview } = await backedUpFunnel({ pagesOff: ["/join"] });
  await postLead(url, { page: "/join" });
  await postForm(`${url}/join`);
  expect(await overview(url, "en")).toContain("switched off: 2, the last on /join");
  await alerted(/page is switched off/);

  await postLead(url, { email: "late@example.com" });
  const named = expect.stringMatching(/the backup lacks: 1\..*\n {2}late@example\.com\n/);
  expect(await command("restore", "backup.sqlite")).toMatchObject({ code: 1, stdout: named });
  expect(await command("restore", "backup.sqlite", "--force")).toMatchObject({
    code: 0,
    stdout: named,
  });
  await alerted(/older backup was restored on .*: 1\./);
});
