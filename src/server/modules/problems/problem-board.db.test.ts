import { expect, test } from "vitest";
import { testReceiver, testStorage } from "../../../../tests/support/storage";

const eventually = (read) => expect.poll(read, { timeout: 20_000, interval: 20 });

test("reports add up, and reach the overview, the log and the alert webhook", async () => {
  const slack = await testReceiver();
  const { problems, logged, startOutbox } = await testStorage({}, { ALERT_WEBHOOK_URL: slack.url });
  startOutbox();
  problems.report("leadsLimited");
  problems.report("leadsLimited", { count: 2 });
  await slack.waitFor(1);
  expect(slack.requests[0].body.text).toMatch(/: 3\. .*limits\.leadsPerMinute/);
  expect(logged.join()).toContain("limits.leadsPerMinute");
  await eventually(problems.read).toMatchObject([{ kind: "leadsLimited", count: 3 }]);
});
