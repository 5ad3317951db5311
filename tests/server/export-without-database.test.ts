import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import {
  cleanUpFunnels,
  runCommand,
  startFunnel,
  temporaryFolder,
} from "../support/funnel-process";
import { liveSettings } from "../support/live-settings";
import { signIn } from "../support/operator";

afterAll(cleanUpFunnels);

const env = { WEBHOOK_URL: "https://127.0.0.1:1/in", ADMIN_PASSWORD: "a long password" };

/** Exports while the database cannot be read. */
function exportWithout(dir: string, settings?: object) {
  const DATA_DIR = temporaryFolder();
  writeFileSync(join(DATA_DIR, "funnel.sqlite"), "This is no database. ".repeat(100));
  return runCommand(["export", "site"], { dir, settings, env: { ...env, DATA_DIR } });
}

test("a site that is all in the file is exported without its database, with a warning", async () => {
  const dir = temporaryFolder();
  for (const name of ["De Vos", "De Das"]) {
    const { code, stderr } = await exportWithout(dir, liveSettings({ brand: { name } }));
    expect([code, stderr]).toEqual([0, expect.stringContaining("funnel.yaml alone")]);
    expect(readFileSync(join(dir, "site/index.html"), "utf8")).toContain(name);
  }
});

test("the file alone does not replace an export of what was published", async () => {
  const funnel = await startFunnel({ settings: liveSettings(), env });
  const { open, submit } = await signIn(funnel.url, env.ADMIN_PASSWORD);
  const fields = { from: "/capture", address: "/zomer", headline: "Zomerkop" };
  await submit(await open("/admin/pages/new"), "/admin/pages/new", fields);
  await submit(await open("/admin/publish?document=page:/zomer"), "/admin/publish");
  expect((await funnel.command("export", "site")).code).toBe(0);

  const { code, stderr } = await exportWithout(funnel.dir);
  expect([code, stderr]).toEqual([1, expect.stringContaining("Nothing was written")]);
  expect(readFileSync(join(funnel.dir, "site/zomer.html"), "utf8")).toContain("Zomerkop");
});
