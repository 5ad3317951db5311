import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, renameSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { cleanUpFunnels, temporaryFolder } from "../support/funnel-process";

afterAll(cleanUpFunnels);

const fakeNpm = `#!/bin/sh
PATH=/usr/bin:/bin
echo "ran npm $1 with NODE_ENV=$NODE_ENV: $*"
[ -n "$FAIL" ] && exit 1
if [ "$1" = ci ]; then
  mkdir -p node_modules/better-sqlite3 node_modules/vite
  echo 'module.exports = class {}' > node_modules/better-sqlite3/index.js
  cp package-lock.json node_modules/.package-lock.json
else
  rm -rf build
  mkdir -p build/client build/server
  touch build/server/main.js
fi`;

function freshClone() {
  const dir = temporaryFolder();
  const at = (path) => join(dir, path);
  const lock = (version) =>
    writeFileSync(
      at("package-lock.json"),
      JSON.stringify({ packages: { "node_modules/a": { version } } }),
    );
  cpSync("scripts", at("scripts"), { recursive: true });
  for (const folder of ["src", "path"]) mkdirSync(at(folder));
  writeFileSync(at("package.json"), '{ "type": "module" }');
  writeFileSync(at("src/page.ts"), "");
  writeFileSync(at("path/npm"), fakeNpm, { mode: 0o755 });
  lock("1.0.0");

  function runScript(name, env, args = []) {
    const { status, stdout, stderr } = spawnSync(
      process.execPath,
      [at(`scripts/${name}.js`), ...args],
      {
        cwd: dir,
        env: { PATH: at("path"), ...env },
        encoding: "utf8",
      },
    );
    return { status, output: stdout + stderr, ran: stdout.match(/(?<=ran npm )\w+/g) ?? [] };
  }
  const setUp = (env = {}, ...args) => runScript("set-up", env, args);
  const prepare = (command) => runScript("prepare", { npm_command: command });
  return { at, lock, setUp, prepare };
}

test("a fresh clone is installed and built, and after that only what is stale", () => {
  const { at, lock, setUp } = freshClone();
  const first = setUp({ NODE_ENV: "test" });
  expect(first.output).toMatch(/few minutes.*ci --include=dev.*NODE_ENV=production: run build/s);
  expect(setUp()).toEqual({ status: 0, output: "", ran: [] });

  writeFileSync(at("src/page.ts"), "changed");
  expect(setUp().ran).toEqual(["run"]);
  rmSync(at("src/page.ts"));
  expect(setUp().ran).toEqual(["run"]);
  rmSync(at("node_modules/better-sqlite3"), { recursive: true });
  expect(setUp().ran).toEqual(["ci"]);
  lock("2.0.0");
  expect(setUp().ran).toEqual(["ci", "run"]);
});

test("prepare builds only what is stale, and nothing in an install without the build tools", () => {
  const { at, setUp, prepare } = freshClone();
  expect(prepare("ci")).toEqual({ status: 0, output: "", ran: [] });
  expect(prepare("pack").ran).toEqual(["ci", "run"]);
  expect(prepare("pack").ran).toEqual([]);
  rmSync(at("build"), { recursive: true });
  expect(prepare("ci").ran).toEqual(["run"]);
  expect(setUp().ran).toEqual([]);
});

test("a failed install stops the set-up", () => {
  expect(freshClone().setUp({ FAIL: "1" })).toMatchObject({ status: 1, ran: ["ci"] });
});

test("a linked node_modules is never installed into", () => {
  const { at, lock, setUp } = freshClone();
  setUp();
  renameSync(at("node_modules"), at("elsewhere"));
  symlinkSync(at("elsewhere"), at("node_modules"));
  lock("2.0.0");
  expect(setUp()).toMatchObject({ status: 1, ran: [], output: expect.stringContaining("a link") });
});

test("a Chromium on PATH is enough, and a wrong CHROME_PATH is named", () => {
  const { at, setUp } = freshClone();
  writeFileSync(at("path/chromium"), "");
  expect(setUp({}, "--browser")).toMatchObject({ status: 0, ran: ["ci", "run"] });
  expect(setUp({ CHROME_PATH: at("gone") }, "--browser").output).toContain("CHROME_PATH names");
});
