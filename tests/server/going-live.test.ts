import { appendFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, expect, test, vi } from "vitest";
import {
  cleanUpFunnels,
  runCommand,
  startFunnel,
  temporaryFolder,
} from "../support/funnel-process";
import { send } from "../support/http-client";

afterAll(cleanUpFunnels);
vi.setConfig({ testTimeout: 60_000 });
const patiently = { timeout: 20_000 };

/** The blocks of settings under each finding of a kind: what to set, then what to switch off. */
function blocksIn(output: string, kind: string) {
  return output
    .split(/^(?=Blocker \d|Warning \d)/m)
    .filter((finding) => finding.startsWith(kind))
    .map((finding) => finding.split("\n\n").filter((part) => /^[a-z]\w*:/.test(part)));
}

function filledIn(block: string) {
  return block.replace(/FILL IN .*/g, (wanted) => {
    if (/e-mail/.test(wanted)) return "help@vos.test";
    if (/figure$/.test(wanted)) return "1.250";
    return /link|https/.test(wanted) ? "https://www.vos.test" : "Eigen gegevens";
  });
}

async function afterInit() {
  const dir = temporaryFolder();
  const file = join(dir, "funnel.yaml");
  await runCommand(["init"], { dir });
  const check = () => runCommand(["check"], { dir });
  const first = await check();
  expect(first.code).toBe(1);
  const paste = (blocks: string[]) => appendFileSync(file, `${blocks.join("\n")}\n`);
  return { dir, file, check, paste, advice: first.stdout };
}

test("pasting and filling in what the check prints leads from init to a live funnel", async () => {
  const { dir, file, check, paste, advice } = await afterInit();
  paste(blocksIn(advice, "Blocker").map(([set]) => set));
  expect((await check()).stderr).toMatch(/line \d+, publicUrl: replace "FILL IN/);

  writeFileSync(file, filledIn(readFileSync(file, "utf8")));
  const passed = await check();
  expect(passed).toMatchObject({ code: 0, stdout: expect.stringContaining('set "mode: live"') });

  paste(blocksIn(passed.stdout, "Warning").flat().map(filledIn));
  // A source for our example of a former price makes it contradict the lifetime price.
  const { stdout } = await check();
  expect(stdout).toContain("no blockers and 3 warnings");
  expect(stdout).toContain("holiday.was calls €599 the normal price");

  writeFileSync(file, readFileSync(file, "utf8").replace("# mode: preview", "mode: live"));
  const funnel = await startFunnel({ dir });
  expect(funnel.output()).toContain("in live mode");
  expect((await send(`${funnel.url}/go/holiday`)).headers.location).toContain("www.vos.test");
});

test("switching off what the check offers to switch off passes it too", async () => {
  const { check, paste, advice } = await afterInit();
  const blocks = blocksIn(advice, "Blocker").map(([set, off]) => off ?? filledIn(set));
  expect(blocks.join()).not.toContain("checkout");
  paste(blocks);
  expect((await check()).code).toBe(0);
});

test("start refuses live mode with the blockers of the check", async () => {
  const options = { settings: "mode: live" };
  const [start, check] = [
    await runCommand(["start"], options),
    await runCommand(["check"], options),
  ];
  expect([start.code, check.code]).toEqual([1, 1]);
  expect(check.stdout).toContain(start.stderr.slice(start.stderr.indexOf("Blocker 1 of")));
  expect(start.stderr).toContain("supportEmail");
});

test("a running funnel follows a file made after its start, and outlives a mistake", async () => {
  const funnel = await startFunnel();
  const page = async () => (await send(funnel.url)).text;
  const savePrice = (price: string) =>
    writeFileSync(
      join(funnel.dir, "funnel.yaml"),
      `markets:\n nl:\n  plans:\n   monthly:\n    price: ${price}`,
    );
  expect(await page()).not.toContain("41,75");

  savePrice("41,75");
  await expect.poll(page, patiently).toContain("41,75");
  savePrice("veel");
  await expect.poll(funnel.output, patiently).toMatch(/not applied.*\n.*line 5, .*"veel"/);
  expect(await page()).toContain("41,75");
});

test("texts finds a key by its words, in a form that can be pasted and changed", async () => {
  const { stdout } = await runCommand(["texts", "NL.lead-form", "optin"]);
  expect(stdout).toMatch(/^texts:\n {2}nl\.lead-form\.optIn: "/);
  const funnel = await startFunnel({ settings: stdout.replace(': "', ': "Eigen woorden. ') });
  expect((await send(`${funnel.url}/capture`)).text).toContain("Eigen woorden.");
  expect((await runCommand(["texts", "xyzzy"])).code).toBe(1);
  expect((await runCommand(["texts", "--placeholders"])).stdout).toContain("{monthly}\n");
});
