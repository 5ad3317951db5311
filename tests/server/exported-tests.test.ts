import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { runCommand, temporaryFolder } from "../support/funnel-process";

test("an export writes a test's control, nothing of its other variants, and says so", async () => {
  const dir = temporaryFolder();
  const variants = { oud: { headline: "Controlekop" }, nieuw: { headline: "Uitdagerkop" } };
  const settings = { experiments: { kop: { page: "/capture", variants } } };
  const result = await runCommand(["export", "site"], { dir, settings });
  expect(result.stderr).toMatch(/experiment kop, \/capture shows the control \(oud\) to everyone/);

  const read = (file) => readFileSync(join(dir, "site", file), "utf8");
  expect(read("capture.html")).toContain("Controlekop");
  const pages = readdirSync(join(dir, "site")).filter((file) => file.endsWith(".html"));
  expect(pages.filter((file) => read(file).includes("Uitdagerkop"))).toEqual([]);
});
