import { execFile } from "node:child_process";
import { appendFileSync, cpSync, mkdirSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { promisify } from "node:util";
import { afterAll, beforeAll, expect, test } from "vitest";
import browser from "../.dependency-cruiser.browser.js";
import everywhere from "../.dependency-cruiser.js";
import { cleanUpFunnels, temporaryFolder } from "./support/funnel-process";

/** A rule, and a chain of imports that breaks it. `type` marks an import of types alone. */
const refused = [
  ["domain-layer", "domain/new/a.ts", "type ui/new/b.ts"],
  ["no-node-in-browsers", "domain/new/c.ts", "node:fs"],
  ["ui-layer", "ui/new/a.ts", "browser/new/b.ts"],
  ["browser-layer", "browser/new/a.ts", "site/features/new/b.ts"],
  ["browser-entry-layer", "browser/new.ts", "type server/platform/new/b.ts"],
  ["site-layer", "site/new/a.ts", "unheard-of/b.ts"],
  ["platform-layer", "server/platform/new/a.ts", "server/modules/new/index.ts"],
  ["server-layer", "server/new.ts", "site/new/b.ts"],
  ["server-layer", "server/modules/new/screen.ts", "dashboard/index.ts"],
  ["app-layer", "server/app.ts", "site/new/b.ts"],
  ["dashboard-layer", "dashboard/new/a.ts", "static-export/new/b.ts"],
  ["export-layer", "static-export/new/a.ts", "dashboard/index.ts"],
  ["nothing-uses-the-cli", "unheard-of/a.ts", "cli/new/b.ts"],
  ["modules-meet-through-index", "server/modules/new/a.ts", "type server/modules/other/b.ts"],
  ["modules-are-used-through-index", "cli/new/a.ts", "server/modules/other/b.ts"],
  ["only-assemblers-use-modules", "server/new/a.ts", "server/modules/new/index.ts"],
  ["modules-do-not-know-their-assembly", "server/modules/new/c.ts", "type server/services.ts"],
  ["sections-stand-alone", "site/sections/new/a.ts", "site/sections/new-too/b.ts"],
  ["screens-stand-alone", "dashboard/new/c.ts", "dashboard/other/b.ts"],
  ["no-file-cycles", "domain/new/d.ts", "domain/new/e.ts", "domain/new/d.ts"],
  ["imports-resolve", "domain/new/f.ts", "node-of-nothing"],
  [
    "visitors-get-no-copy-or-server-code",
    "site/sections/new/a.island.tsx",
    "site/sections/new/view.ts",
    "site/sections/new/copy.ts",
  ],
  ["visitors-get-no-numbering-plans", "browser/new/phone.ts", "domain/leads/phone-number.ts"],
];

/** No file is in a cycle here, only their modules. */
const moduleCycle = [
  ["server/modules/one/deep/a.ts", "server/modules/two/index.ts"],
  ["server/modules/two/a.ts", "server/modules/one/index.ts"],
];

const allowed = [
  ["site/sections/fine/a.island.tsx", "type site/sections/fine/copy.ts", "domain/fine/a.ts"],
  ["browser/fine.ts", "site/features/fine/a.ts", "browser/fine/a.ts", "ui/fine/a.ts"],
  ["dashboard/fine/a.ts", "dashboard/shell/fine.ts", "server/modules/fine/index.ts"],
  ["server/modules/fine/a.ts", "server/modules/fine-too/index.ts", "server/platform/fine/a.ts"],
];

let violations = [];

beforeAll(async () => {
  const cwd = temporaryFolder();
  cpSync("tsconfig.json", join(cwd, "tsconfig.json"));
  for (const chain of [...refused.map((row) => row.slice(1)), ...moduleCycle, ...allowed]) {
    for (const [index, link] of chain.entries()) {
      if (!link.includes("/")) continue;
      const file = join(cwd, "src", link.replace("type ", ""));
      const [, type = "", next] = /^(type )?(.*)/.exec(chain[index + 1] ?? "");
      const from = next.includes("/") ? `~/${next}` : next;
      mkdirSync(dirname(file), { recursive: true });
      appendFileSync(file, next ? `export ${type}{ thing } from "${from}";\n` : "");
    }
  }
  const bin = resolve("node_modules/dependency-cruiser/bin/dependency-cruise.mjs");
  const runs = [".dependency-cruiser.js", ".dependency-cruiser.browser.js"].map(async (config) => {
    const args = [bin, "src", "--config", resolve(config), "--output-type", "json"];
    const { stdout } = await promisify(execFile)(process.execPath, args, { cwd });
    return JSON.parse(stdout).summary.violations;
  });
  violations = (await Promise.all(runs)).flat().map(({ rule, from }) => `${rule.name} ${from}`);
});
afterAll(cleanUpFunnels);

test.for(refused)("%s refuses %s", ([rule, from]) => {
  expect(violations).toContain(`${rule} src/${from}`);
});

test("modules may not need each other", () => {
  expect(violations).toContain("no-cycles-between-modules src/server/modules/one");
});

test("imports that run the right way pass", () => {
  expect(violations.filter((line) => line.includes("fine"))).toEqual([]);
});

test("every rule has an example", () => {
  const names = [...everywhere.forbidden, ...browser.forbidden].map(({ name }) => name);
  expect(new Set(violations.map((line) => line.split(" ")[0]))).toEqual(new Set(names));
});
