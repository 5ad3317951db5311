import { randomUUID } from "node:crypto";
import { afterAll, beforeAll, describe, expect, test, vi } from "vitest";
import { signInPath } from "~/dashboard/shell/address";
import { openDatabase } from "~/server/platform/database/database";
import { readEnvironment } from "~/server/platform/environment";
import {
  cleanUpFunnels,
  type Funnel,
  startFunnel,
  temporaryFolder,
} from "../support/funnel-process";
import { postForm, postLead, send } from "../support/http-client";
import { liveSettings } from "../support/live-settings";
import { type Cluster, hasPostgres, queryPostgres, startCluster } from "../support/postgres";
import { type Receiver, startReceiver } from "../support/receiver";

describe.skipIf(!hasPostgres)("instances on one PostgreSQL database", () => {
  let cluster: Cluster;
  let receiver: Receiver;
  let funnels: Funnel[];
  let DATABASE_URL: string;
  let password: string;

  const eventually = (read) => expect.poll(read, { timeout: 30_000, interval: 50 });
  const output = () => funnels.map((funnel) => funnel.output()).join("");
  const site = (n: number) => funnels[n % 2].url;
  const count = async (rows: string) =>
    (await queryPostgres(DATABASE_URL, `select from ${rows}`)).length;
  const lead = () => ({ id: randomUUID(), email: `${randomUUID()}@example.com` });
  const signIn = (n: number, tried: string, from: string) =>
    postForm(site(n) + signInPath, { password: tried }, { "x-forwarded-for": from });

  beforeAll(async () => {
    [cluster, receiver] = await Promise.all([startCluster({ fsync: false }), startReceiver()]);
    DATABASE_URL = await cluster.createDatabase();
    const env = { DATABASE_URL, WEBHOOK_URL: receiver.url, TRUST_PROXY: "1" };
    const settings = liveSettings({
      challenge: { capacity: 5 },
      delivery: { ratePerSecond: 500 },
      limits: { leadsPerMinute: 10_000 },
    });
    const onSqlite = temporaryFolder();
    await (await openDatabase(readEnvironment({ DATA_DIR: `${onSqlite}/data` }))).close();
    funnels = await Promise.all(
      [undefined, undefined, onSqlite].map((dir) => startFunnel({ env, settings, dir })),
    );
    password = await vi.waitUntil(() => /dashboard password is (\S+)/.exec(output())?.[1], 20_000);
  });
  afterAll(async () => {
    cleanUpFunnels();
    await Promise.all([cluster.stop(), receiver.close()]);
  });

  test("three start together on an empty database, and show each secret once", async () => {
    expect(await funnels[2].stop()).toBe(0);
    expect(output().match(/dashboard password is/g)).toHaveLength(1);
    expect(output().match(/access code for/g)).toHaveLength(1);
  });

  test("only the one with an SQLite funnel in its folder warns about it", () => {
    const warned = funnels.map((funnel) => funnel.output().includes("move-to-postgres"));
    expect(warned).toEqual([false, false, true]);
  });

  test("a lead posted to both at once is stored once and delivered once", async () => {
    const leads = Array.from({ length: 30 }, lead);
    const replies = await Promise.all(
      leads.flatMap((fields) => [0, 1].map((n) => postLead(site(n), fields))),
    );
    expect(replies.filter(({ status }) => status >= 300)).toEqual([]);
    await eventually(() => count("outbox where state = 'delivered'")).toBe(30);
    const delivered = receiver.requests.map(({ headers }) => headers["webhook-id"]);
    expect(delivered.sort()).toEqual(leads.map(({ id }) => id).sort());
    expect((await funnels[1].leads()).map((row) => row.submissions)).toEqual(Array(30).fill(1));
  });

  test("the challenge takes no more than its capacity", async () => {
    await Promise.all(
      Array.from({ length: 12 }, (_, n) =>
        postLead(site(n), { ...lead(), page: "/challenge", name: "Zoë Proef" }),
      ),
    );
    expect(await count("challenge_entries")).toBe(5);
    expect(await count("submissions where waiting_list = 1")).toBe(7);
  });

  test("a login holds on both, and both count each lead once", async () => {
    const { cookie } = await signIn(0, password, "192.0.2.1");
    const pages = await Promise.all(
      [0, 1].map((n) => send(`${site(n)}/admin`, { headers: { cookie } })),
    );
    expect(pages.map(({ status }) => status)).toEqual([200, 200]);
    const leads = "select sum(count)::int from daily_counts where metric = 'lead'";
    await eventually(() => queryPostgres(DATABASE_URL, leads)).toEqual([{ sum: 42 }]);
  });

  test("wrong passwords add up across instances, and lock both", async () => {
    for (let n = 0; n < 5; n++) await signIn(n, "wrong", "192.0.2.2");
    for (const n of [0, 1]) expect((await signIn(n, password, "192.0.2.2")).status).toBe(429);
  });

  test("both outlive a crash of PostgreSQL under load, and lose nothing", async () => {
    const acknowledged: string[] = [];
    let isPosting = true;
    const posters = [0, 1, 2, 3].map(async (n) => {
      while (isPosting) {
        const fields = lead();
        if ((await postLead(site(n), fields)).status < 300) acknowledged.push(fields.id);
      }
    });
    await eventually(() => acknowledged.length).toBeGreaterThan(10);
    await cluster.halt("immediate");
    isPosting = false;
    await Promise.all(posters);
    for (const n of [0, 1]) {
      expect((await postLead(site(n), lead())).status).toBe(503);
      expect((await send(`${site(n)}/readyz`)).status).toBe(503);
      expect((await send(`${site(n)}/capture`)).status).toBe(200);
    }
    await expect(openDatabase(readEnvironment({ DATABASE_URL }))).rejects.toThrow(
      "the server cannot be reached",
    );

    await cluster.resume();
    for (const n of [0, 1]) {
      const fields = lead();
      expect((await postLead(site(n), fields)).status).toBeLessThan(300);
      await receiver.waitFor(({ headers }) => headers["webhook-id"] === fields.id);
    }
    const queued = await queryPostgres(DATABASE_URL, "select message_id from outbox");
    expect(queued.map((row) => row.message_id)).toEqual(expect.arrayContaining(acknowledged));
    expect(output()).not.toContain(new URL(DATABASE_URL).password);
  });
});
