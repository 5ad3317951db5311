import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { afterEach, expect, test } from "vitest";
import { openDatabaseFile } from "../support/database-file";
import { cleanUpFunnels, startFunnel, temporaryFolder } from "../support/funnel-process";
import { postLead } from "../support/http-client";

afterEach(cleanUpFunnels);

test("a clock that jumps 400 days ahead erases nobody, and the log says what waits", async () => {
  const CLOCK_FILE = join(temporaryFolder(), "clock");
  writeFileSync(CLOCK_FILE, "0");
  const funnel = await startFunnel({
    settings: { retention: { leadDays: 365 } },
    env: { CLOCK_FILE, NODE_OPTIONS: `--import ${pathToFileURL("tests/support/moved-clock.js")}` },
  });
  await postLead(funnel.url);
  // A jump can only be told from a time that the server has already seen.
  const database = openDatabaseFile(funnel);
  await expect
    .poll(() => database.prepare("select * from retention_clock").all(), { timeout: 20_000 })
    .toHaveLength(1);
  database.close();
  writeFileSync(CLOCK_FILE, String(400 * 24 * 60 * 60 * 1000));
  await expect.poll(funnel.output, { timeout: 20_000 }).toMatch(/clock has jumped.*People: 1\./);
  expect(await funnel.leads()).toHaveLength(1);
});
