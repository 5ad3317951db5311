import { spawn } from "node:child_process";
import { once } from "node:events";
import { closeSync, existsSync, openSync } from "node:fs";
import { resolve } from "node:path";
import { afterAll, expect, onTestFinished, test, vi } from "vitest";
import { cleanUpFunnels, temporaryFolder } from "../support/funnel-process";
import { postLead, send } from "../support/http-client";
import { freePort } from "../support/postgres";

afterAll(cleanUpFunnels);

test.skipIf(!existsSync("/dev/full"))("leads are taken while the log's disk is full", async () => {
  const [port, full] = [await freePort(), openSync("/dev/full", "w")];
  const child = spawn(process.execPath, [resolve("bin/wolf-funnel.js"), "start"], {
    cwd: temporaryFolder(),
    env: { HOST: "127.0.0.1", PORT: String(port) },
    stdio: ["ignore", full, full],
  });
  closeSync(full);
  onTestFinished(() => void child.kill("SIGKILL"));
  const [url, exited] = [`http://127.0.0.1:${port}`, once(child, "exit")];
  await vi.waitFor(() => send(`${url}/capture`), 20_000);

  for (const path of ["/a", "/b", "/c"]) expect((await send(url + path)).status).toBe(404);
  expect((await postLead(url)).status).toBeLessThan(300);
  child.kill("SIGTERM");
  expect(await exited).toEqual([0, null]);
});
