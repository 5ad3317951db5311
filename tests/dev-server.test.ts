import { cpSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { afterAll, expect, test } from "vitest";
import { cleanUpFunnels, startFunnel, temporaryFolder } from "./support/funnel-process";
import { postForm, send } from "./support/http-client";

afterAll(cleanUpFunnels);

/** The sources without a build. Packages are linked one by one, so that Vite's cache is its own. */
function scratchCopy() {
  const dir = temporaryFolder();
  for (const name of ["src", "public", "scripts", "package.json", "tsconfig.json"]) {
    cpSync(name, join(dir, name), { recursive: true });
  }
  mkdirSync(join(dir, "node_modules"));
  for (const name of readdirSync("node_modules").filter((entry) => !entry.startsWith("."))) {
    symlinkSync(resolve("node_modules", name), join(dir, "node_modules", name), "junction");
  }
  return dir;
}

test("the dev server shows the site, the dashboard, a mistake and then its correction", async () => {
  const dir = scratchCopy();
  const password = "a long test password";
  const bin = join(dir, "scripts/dev/serve.js");
  const { url } = await startFunnel({ dir, bin, args: [], env: { ADMIN_PASSWORD: password } });
  const page = async () => (await send(`${url}/capture`)).text;

  const scripts = [...(await page()).matchAll(/<script type="module" src="([^"]+)"/g)];
  expect(scripts.map(([, path]) => path)).toContain("/@vite/client");
  for (const [, path] of scripts) {
    expect((await send(url + path)).headers["content-type"], path).toMatch(/javascript/);
  }
  const { cookie } = await postForm(`${url}/admin/sign-in`, { password });
  const dashboard = () => send(`${url}/admin`, { headers: { cookie } });
  expect((await dashboard()).status).toBe(200);
  expect((await send(`${url}/data/funnel.sqlite`)).status).toBeGreaterThanOrEqual(400);

  const file = join(dir, "src/domain/settings/brand.ts");
  const source = readFileSync(file, "utf8");
  writeFileSync(file, `${source}\nconst = ;`);
  await expect.poll(page).toMatch(/<pre.*brand\.ts/s);
  writeFileSync(file, source.replace("De Wolf van Washington", "De Vos van Vianen"));
  await expect.poll(page).toContain("De Vos van Vianen");
  expect((await dashboard()).text).toContain("De Vos van Vianen");
});
