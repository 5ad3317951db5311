import { setTimeout as sleep } from "node:timers/promises";
import { afterEach, expect, test, vi } from "vitest";
import { refuseInserts } from "../../../../tests/support/refuse-inserts";
import { testReceiver, testStorage } from "../../../../tests/support/storage";
import { repeatMs } from "./stored-problems";

const eventually = (read) => expect.poll(read, { timeout: 20_000, interval: 20 });
const skipAhead = (minutes) => vi.setSystemTime(Date.now() + minutes * 60_000);
/** Long enough for a board to save again. */
const nextSave = () => sleep(700);

async function alerting() {
  const slack = await testReceiver();
  const storage = await testStorage({}, { ALERT_WEBHOOK_URL: slack.url });
  storage.startOutbox();
  return { ...storage, slack, texts: () => slack.requests.map(({ body }) => body.text) };
}

afterEach(() => vi.useRealTimers());

test("reports of two instances add up, alert once an hour, and outlive both for a day", async () => {
  const { problems, startBoard, logged, slack, texts, rows } = await alerting();
  const other = startBoard();
  problems.report("leadsLimited");
  problems.report("leadsLimited", { count: 2 });
  await slack.waitFor(1);
  expect(texts()[0]).toMatch(/: 3\. .*limits\.leadsPerMinute/);
  expect(logged.join()).toContain("limits.leadsPerMinute");

  other.report("leadsLimited");
  await other.stop();
  expect(await rows("outbox")).toHaveLength(1);
  skipAhead(61);
  problems.report("leadsLimited");
  await problems.stop();
  await eventually(() => texts()[1]).toContain(": 5.");

  const restarted = startBoard();
  expect(await restarted.read()).toMatchObject([{ kind: "leadsLimited", count: 5 }]);
  skipAhead(24 * 60);
  expect(await restarted.read()).toEqual([]);
});

test("what one instance raises shows on another, until it is cleared or its process is gone", async () => {
  const { problems, startBoard } = await alerting();
  const other = startBoard();
  other.raise("removalWaits", { count: 7 });
  await eventually(problems.read).toMatchObject([{ kind: "removalWaits", count: 7 }]);
  other.clear("removalWaits");
  await eventually(problems.read).toEqual([]);

  other.raise("removalWaits", { count: 8 });
  await other.stop();
  expect(await problems.read()).toHaveLength(1);
  skipAhead(1);
  expect(await problems.read()).toEqual([]);
});

test("an instance that starts without a problem leaves another's standing", async () => {
  const { problems, startBoard, slack, rows } = await alerting();
  problems.raise("settingsRefused", { reason: "A typo." });
  await slack.waitFor(1);
  const starting = startBoard();
  starting.clear("settingsRefused");
  await starting.stop();
  expect(await starting.read()).toMatchObject([{ kind: "settingsRefused" }]);

  problems.raise("settingsRefused", { reason: "Another typo." });
  await problems.stop();
  expect(await rows("outbox")).toHaveLength(1);
});

test("when one instance recovers, another that does not alerts no sooner than it would have", async () => {
  const { problems, startBoard, rows } = await alerting();
  const other = startBoard();
  async function alertsAfter(board, count: number) {
    board.raise("removalWaits", { count });
    await eventually(() => rows("problems")).toMatchObject([{ count }]);
    return (await rows("outbox")).length;
  }
  async function recover(board) {
    board.clear("removalWaits");
    await eventually(() => rows("problems")).toEqual([]);
  }
  expect([await alertsAfter(other, 7), await alertsAfter(problems, 8)]).toEqual([1, 1]);
  await recover(other);
  expect(await alertsAfter(problems, 9)).toBe(1);

  skipAhead(repeatMs("removalWaits") / 60_000);
  expect(await alertsAfter(problems, 10)).toBe(2);
  await recover(problems);
  expect(await alertsAfter(problems, 1)).toBe(3);
});

test("without a database the alert leaves once, and the count is stored afterwards", async () => {
  const { database, problems, slack, texts, rows, logged } = await alerting();
  const allow = await refuseInserts(database, "problems");
  problems.report("leadsLimited");
  await slack.waitFor(1);
  problems.report("leadsLimited");
  await nextSave();
  expect(await problems.read()).toMatchObject([{ count: 2 }]);
  expect(logged.join()).toContain("Signups refused");

  await allow();
  await eventually(() => rows("problems")).toMatchObject([{ count: 2 }]);
  expect(await rows("outbox")).toEqual([]);
  expect(texts()).toHaveLength(1);
});

test("an alert about the database that the webhook refuses is not lost", async () => {
  const { problems, slack } = await alerting();
  slack.respondWith(() => (slack.requests.length > 1 ? 200 : 500));
  problems.report("leadsNotStored", { code: "SQLITE_FULL" });
  await slack.waitFor(({ status, body }) => status === 200 && body.text.includes("SQLITE_FULL"));
});
