import { setTimeout as sleep } from "node:timers/promises";
import { expect, test, vi } from "vitest";
import { readProblems } from "~/server/modules/reports";
import { site, testHistory } from "../../../../tests/support/history";
import { testReceiver } from "../../../../tests/support/storage";

const eventually = (read) => expect.poll(read, { timeout: 20_000, interval: 20 });
const skipAhead = (seconds) => vi.setSystemTime(Date.now() + seconds * 1000);

async function watched() {
  const [crm, slack] = [await testReceiver(), await testReceiver()];
  const history = await testHistory(
    {
      destinations: [{ name: "<crm>", url: crm.url }],
      delivery: { ratePerSecond: 5000, retrySeconds: [] },
    },
    { ALERT_WEBHOOK_URL: slack.url },
  );
  const messages = async (wanted) => (await history.rows("outbox")).filter(wanted);
  let sent = 0;
  return {
    ...history,
    slack,
    alerts: () => messages(({ flow }) => flow === "alert"),
    async deliver(status) {
      crm.respondWith(status);
      await history.submit({ email: `lead${++sent}@example.com` });
      const isTried = ({ flow, attempted_at }) => flow !== "alert" && attempted_at;
      await eventually(() => messages(isTried)).toHaveLength(sent);
    },
  };
}

test("a failing destination is told once and its recovery once, also across restarts", async () => {
  const { database, destinations, startOutbox, deliver, slack, alerts } = await watched();
  const troubles = () => readProblems(database.reports, site, destinations, "2026-07-10");
  let outbox = startOutbox();
  for (const status of [500, 500, 200]) {
    await deliver(status);
    await slack.waitFor(1);
    await outbox.stop();
    expect((await troubles()).some(({ kind }) => kind === "failing")).toBe(status === 500);
    skipAhead(60);
    outbox = startOutbox();
  }
  await slack.waitFor(2);
  await deliver(200);
  expect(await alerts()).toHaveLength(2);
  expect(slack.requests.map(({ body }) => body)).toEqual([
    { text: expect.stringMatching(/"&lt;crm&gt;" are failing \(.*500/) },
    { text: expect.stringMatching(/work again.*ran out of attempts.*: 2\./) },
  ]);
  expect(await troubles()).toEqual([{ kind: "exhausted", destination: "<crm>", count: 2 }]);
});

test("a flapping destination stays quiet, and must hold out longer after a relapse", async () => {
  const { startOutbox, deliver, alerts } = await watched();
  startOutbox();
  for (const status of [500, 200, 500, 200, 500, 200]) await deliver(status);
  expect(await alerts()).toHaveLength(1);
  skipAhead(3);
  await eventually(alerts).toHaveLength(2);

  for (const status of [500, 200]) await deliver(status);
  skipAhead(3);
  await sleep(400);
  expect(await alerts()).toHaveLength(3);
  skipAhead(6);
  await eventually(alerts).toHaveLength(4);
});
