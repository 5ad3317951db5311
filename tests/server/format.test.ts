import { readFileSync } from "node:fs";
import Sqlite from "better-sqlite3";
import { afterEach, expect, test } from "vitest";
import { fixtureFunnel, fromNewerVersion } from "../support/format-fixture";
import { cleanUpFunnels, runCommand, startFunnel } from "../support/funnel-process";
import { revenueOf } from "../support/payment-events";
import { testReceiver } from "../support/storage";

afterEach(cleanUpFunnels);

test("a database of format 1 opens with all its data, and its waiting lead is delivered", async () => {
  const receiver = await testReceiver();
  const { dir, file } = fixtureFunnel();
  const funnel = await startFunnel({ dir, env: { WEBHOOK_URL: receiver.url } });
  const [leads, revenue] = await Promise.all([funnel.leads(), revenueOf(funnel)]);
  expect(leads).toMatchObject([
    { email: "anna@example.com", opt_in: true, last_utm_campaign: "spring", schultz_guess: "100" },
    { email: "zoe@example.com", name: "Zoë Proef" },
    { email: "held@example.com", flagged: true },
    { email: "waiting@example.com" },
  ]);
  expect(revenue).toMatchObject([{ campaign: "spring" }]);
  await receiver.waitFor(1);
  await funnel.stop();
  expect(receiver.requests.map(({ body }) => body.email)).toEqual(["waiting@example.com"]);

  const opened = new Sqlite(file);
  const column = (query) => opened.prepare(`select ${query}`).pluck().all();
  expect(column("name from events order by name")).toEqual(["page_view", "schultz_guess"]);
  expect(column("search_text from submissions")).toContain("zoe proef zoe@example.com");
  expect(column("plan from checkout_clicks")).toEqual(["lifetime"]);
  expect(column("round from challenge_entries")).toEqual(["2025-05", "2025-05"]);
  expect(column("name from invitations order by name")).toEqual(["Kim", "Sam"]);
  expect(column("via from referrals")).toEqual(["link"]);
  expect(column("cents from payments")).toEqual([49_900]);
  expect(column("cents from ad_spend")).toEqual([2500]);
  expect(column("round from draws where winner_id is not null")).toEqual(["2025-05"]);
  expect(column("address_hash from erasures")).toHaveLength(1);
  expect(column("day from daily_counts")).toContain("2025-05-20");
  opened.close();
});

test.each(["wal", "delete"])(
  "a newer database with a %s journal is refused untouched",
  async (mode) => {
    const { dir, file } = fixtureFunnel(`pragma journal_mode = ${mode}; ${fromNewerVersion}`);
    const before = readFileSync(file);
    const { code, stderr } = await runCommand(["start"], { dir });
    expect([code, stderr]).toEqual([1, expect.stringMatching(/newer version.*999-future/)]);
    expect(readFileSync(file).equals(before)).toBe(true);
  },
);
