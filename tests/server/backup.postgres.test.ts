import { randomUUID } from "node:crypto";
import { statSync } from "node:fs";
import { join } from "node:path";
import Sqlite from "better-sqlite3";
import { afterEach, describe, expect, test, vi } from "vitest";
import { formatOne } from "../support/format-fixture";
import {
  cleanUpFunnels,
  runCommand,
  startFunnel,
  temporaryFolder,
} from "../support/funnel-process";
import { postLead } from "../support/http-client";
import { hasPostgres, testDatabaseUrl } from "../support/postgres";
import { testReceiver } from "../support/storage";

afterEach(cleanUpFunnels);

const settings = { limits: { leadsPerMinute: 100_000 }, delivery: { ratePerSecond: 1000 } };
const patiently = { timeout: 30_000 };

describe.for(["SQLite", "PostgreSQL"])("on %s", (engine) => {
  const available = test.skipIf(engine === "PostgreSQL" && !hasPostgres);
  const newDatabase = async () =>
    engine === "PostgreSQL" ? { DATABASE_URL: await testDatabaseUrl() } : {};

  available(
    "a backup under load restores and delivers every lead acknowledged before it",
    async () => {
      const [paused, working] = [await testReceiver(), await testReceiver()];
      paused.respondWith({ status: 429, headers: { "retry-after": "3600" } });
      const env = { ...(await newDatabase()), WEBHOOK_URL: paused.url };
      const funnel = await startFunnel({ settings, env });
      const acknowledged = [];
      let isBusy = true;
      const visitors = Array.from({ length: 4 }, async () => {
        while (isBusy) {
          const id = randomUUID();
          const { status } = await postLead(funnel.url, { id, email: `${id}@example.com` });
          expect(status).toBe(200);
          acknowledged.push(id);
          await new Promise((resolve) => setTimeout(resolve, 20));
        }
      });
      await vi.waitUntil(() => acknowledged.length > 50, patiently);
      const before = [...acknowledged];
      const file = join(funnel.dir, "backup.sqlite");
      const backup = await funnel.command("backup", file);
      isBusy = false;
      await Promise.all(visitors);
      await funnel.stop("SIGKILL");
      expect(backup).toMatchObject({ code: 0, stderr: "" });
      expect(acknowledged.length).toBeGreaterThan(before.length);
      expect(statSync(file).mode & 0o777).toBe(0o600);

      const snapshot = new Sqlite(file);
      const ids = (query) => snapshot.prepare(`${query} order by 1`).pluck().all();
      const stored = ids("select id from submissions");
      expect(ids("select message_id from outbox")).toEqual(stored);
      expect(ids("select id from people")).toHaveLength(stored.length);
      expect(before.filter((id) => !stored.includes(id))).toEqual([]);
      snapshot.close();

      const elsewhere = {
        dir: temporaryFolder(),
        env: { ...(await newDatabase()), WEBHOOK_URL: working.url },
      };
      expect(await runCommand(["restore", file], elsewhere)).toMatchObject({ code: 0, stderr: "" });
      await startFunnel({ ...elsewhere, settings });
      const delivered = () => working.requests.map(({ headers }) => headers["webhook-id"]).sort();
      await expect.poll(delivered, patiently).toEqual(stored);
    },
  );

  available("a running server goes on after a restore, and what it held is kept", async () => {
    const receiver = await testReceiver();
    const destinations = [{ name: "crm", url: `${receiver.url}/crm`, flows: ["capture"] }];
    const env = { ...(await newDatabase()), WEBHOOK_URL: receiver.url };
    const funnel = await startFunnel({ settings: { destinations }, env });
    await postLead(funnel.url, { email: "replaced@example.com" });
    await receiver.waitFor(1);

    const { code, stdout } = await funnel.command("restore", formatOne, "--force");
    expect([code, stdout]).toEqual([0, expect.stringMatching(/with 4 people.*restart it/s)]);
    const kept = /is kept in (.*)/.exec(stdout)[1];
    const former = new Sqlite(kept);
    expect(former.prepare("select email from submissions").pluck().all()).toEqual([
      "replaced@example.com",
    ]);
    former.close();

    await postLead(funnel.url, { email: "next@example.com" });
    await receiver.waitFor(
      ({ path, body }) => path.endsWith("crm") && body.email.startsWith("next"),
    );
    await receiver.waitFor(({ body }) => body.email === "waiting@example.com");
  });
});
