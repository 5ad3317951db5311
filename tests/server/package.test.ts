import { execFile } from "node:child_process";
import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { afterAll, beforeAll, expect, test } from "vitest";
import {
  cleanUpFunnels,
  runCommand,
  startFunnel,
  temporaryFolder,
} from "../support/funnel-process";
import { postForm, postLead, send } from "../support/http-client";
import { signIn } from "../support/operator";
import { logo } from "../support/pictures";

const dir = temporaryFolder();
const installed = { dir, bin: join(dir, "node_modules/.bin/wolf-funnel") };
const driver = "node_modules/better-sqlite3/build/Release/better_sqlite3.node";
let packed: string[];

async function npm(cwd: string, ...args: string[]) {
  // Under `npm test`, npm's own variables would point these commands at the checkout.
  const env = Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) => !/^npm_(config_local_prefix|package)/.test(name),
    ),
  );
  return (await promisify(execFile)("npm", [...args, "--ignore-scripts"], { cwd, env })).stdout;
}

// Without scripts: a build would disturb the other tests, and the driver takes minutes to compile.
beforeAll(async () => {
  const [tarball] = JSON.parse(await npm(".", "pack", "--json", "--pack-destination", dir));
  packed = tarball.files.map(({ path }) => path);
  writeFileSync(join(dir, "package.json"), "{}");
  await npm(dir, "install", `./${tarball.filename}`, "--prefer-offline", "--no-audit");
});
afterAll(cleanUpFunnels);

test("the package holds the command, its build and its manual, and needs no build tools", () => {
  const top = new Set(packed.map((path) => path.split("/")[0]));
  expect(top).toEqual(new Set(["LICENSE", "README.md", "bin", "build", "docs", "package.json"]));
  expect(readdirSync(join(dir, "node_modules"))).not.toContain("vite");
});

test("installed elsewhere, it asks for its driver and then serves a rebranded funnel", async () => {
  expect((await runCommand(["init"], installed)).code).toBe(0);
  const refused = await runCommand(["start"], installed);
  expect(refused).toMatchObject({ code: 1, stderr: expect.stringContaining("npm rebuild") });
  expect(refused.stderr).not.toMatch(/\.node\b|^\s+at /m);

  cpSync(driver, join(dir, driver));
  const written = readFileSync(join(dir, "funnel.yaml"), "utf8");
  const settings = written.replace("# name: De Wolf van Washington", "name: Capitool Signaal");
  const password = "a long enough password";
  const funnel = await startFunnel({ ...installed, settings, env: { ADMIN_PASSWORD: password } });

  const { text } = await send(`${funnel.url}/capture`);
  expect(text).toContain("Capitool Signaal");
  expect(text).not.toContain("Wolf van Washington");
  const files = new Set(text.match(/\/(assets|share)\/[\w.-]+/g));
  expect([...files].join()).toMatch(/\.js\b/);
  for (const file of files)
    expect([file, (await send(funnel.url + file)).status]).toEqual([file, 200]);

  expect((await postLead(funnel.url)).status).toBe(200);
  expect(await funnel.leads()).toMatchObject([{ email: "zoe@example.com" }]);

  const { cookie } = await postForm(`${funnel.url}/admin/sign-in`, { password });
  const show = (path) => send(funnel.url + path, { headers: { cookie } });
  expect((await show("/admin")).status).toBe(200);
  expect((await show("/admin/leads")).text).toContain("zoe@example.com");

  // The converter is a process of its own, with a native library; the editor is a build of its own.
  const { open, submit, prepareUpload } = await signIn(funnel.url, password);
  await prepareUpload(await open("/admin/pictures"), "/admin/pictures", logo("#000"))();
  const [{ thumbnail }] = JSON.parse((await open("/admin/pictures/list")).text).pictures;
  const [editor] = /\/assets\/dashboard-editor[\w.-]+\.js/.exec(
    (await open("/admin/pages/edit")).text,
  );
  for (const file of [thumbnail, editor])
    expect([file, (await open(file)).status]).toEqual([file, 200]);

  const page = { from: "/capture", address: "/zomer", headline: "Zie wat de Senaat koopt" };
  await submit(await open("/admin/pages/new"), "/admin/pages/new", page);
  await submit(await open("/admin/publish?document=page:/zomer"), "/admin/publish");
  expect((await send(`${funnel.url}/zomer`)).text).toContain(page.headline);
  await postLead(funnel.url, { page: "/zomer", email: "anna@example.com" });
  expect((await funnel.leads())[1]).toMatchObject({ email: "anna@example.com", page: "/zomer" });
  expect(await funnel.stop()).toBe(0);
});
