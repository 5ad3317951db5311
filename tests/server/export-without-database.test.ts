import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { runCommand, temporaryFolder } from "../support/funnel-process";
import { liveSettings } from "../support/live-settings";

/** A funnel whose database cannot be read. */
function brokenPlace() {
  const [dir, DATA_DIR] = [temporaryFolder(), temporaryFolder()];
  writeFileSync(join(DATA_DIR, "funnel.sqlite"), "This is no database. ".repeat(100));
  return { dir, env: { DATA_DIR, WEBHOOK_URL: "https://hook.test/in" } };
}

test("a live site is exported from the file alone only when that is asked for", async () => {
  const place = { ...brokenPlace(), settings: liveSettings() };
  const refused = await runCommand(["export", "site"], place);
  expect(refused).toMatchObject({ code: 1, stderr: expect.stringContaining("--allow-file-alone") });
  expect(existsSync(join(place.dir, "site"))).toBe(false);

  const allowed = await runCommand(["export", "site", "--allow-file-alone"], place);
  expect(allowed).toMatchObject({ code: 0, stdout: expect.stringContaining("live mode") });
});

test("the file alone does not replace an earlier export", async () => {
  const place = brokenPlace();
  const exportAs = (name) =>
    runCommand(["export", "site"], { ...place, settings: { brand: { name } } });
  expect((await exportAs("De Vos")).code).toBe(0);
  expect((await exportAs("De Das")).code).toBe(1);
  expect(readFileSync(join(place.dir, "site/index.html"), "utf8")).toContain("De Vos");
});
