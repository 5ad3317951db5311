import { expect, test, vi } from "vitest";
import { erase } from "~/server/modules/privacy";
import { startAdPlatforms } from "../../../tests/support/ad-platforms";
import { formIn, testDashboard } from "../../../tests/support/dashboard";
import { testReceiver, visitorFrom } from "../../../tests/support/storage";

vi.mock("virtual:browser-manifest", () => ({ default: undefined }));

const patiently = { timeout: 20_000, interval: 20 };

/** Delivers until the first failure is on record, and stops. */
async function failOnce({ startOutbox, rows }) {
  const outbox = startOutbox();
  await expect.poll(() => rows("attempts"), patiently).not.toEqual([]);
  await outbox.stop();
}

async function withReceivers(...names: string[]) {
  const receiver = await testReceiver();
  const destinations = names.map((name) => ({ name, url: receiver.url }));
  return {
    receiver,
    ...(await testDashboard({ destinations, delivery: { ratePerSecond: 5000 } })),
  };
}

test.each([
  ["replay", 410],
  ["replay", 500],
  ["replay-all", 410],
])("%s counts what waited behind a %i", async (action, status) => {
  const dashboard = await withReceivers("crm");
  const { receiver, submit, open, press, startOutbox } = dashboard;
  receiver.respondWith(status);
  await submit();
  await failOnce(dashboard);
  await submit({ email: "bram@example.com" });

  receiver.respondWith(200);
  const { to } = await press(
    formIn(await open("/admin/deliveries"), `/admin/deliveries/${action}`),
  );
  expect(await open(to)).toContain("Queued again: 2.");
  startOutbox();
  expect(await receiver.waitFor(3)).toHaveLength(3);
});

test.each(["replay", "replay-all"])("%s counts a message once per destination", async (action) => {
  const { submit, database, open, press, rows, startOutbox } = await withReceivers("crm", "sheet");
  const outbox = startOutbox();
  await expect.poll(() => rows("destination_states"), patiently).toHaveLength(2);
  await outbox.stop();
  await submit();
  await database.write(async (db) => {
    await db.deleteFrom("outbox").where("destination", "=", "sheet").execute();
    await db.updateTable("outbox").set({ destination: null, state: "unrouted" }).execute();
  });
  const { to } = await press(
    formIn(await open("/admin/deliveries"), `/admin/deliveries/${action}`),
  );
  expect(await open(to)).toContain("Queued again: 2.");
});

test("the cause of a failure outlives the erasure of its lead", async () => {
  const dashboard = await withReceivers("crm");
  dashboard.receiver.respondWith(500);
  await dashboard.submit();
  await failOnce(dashboard);
  await erase(dashboard.database, "anna@example.com");
  expect(await dashboard.open("/admin")).toMatch(/failing since [^(]+ \(HTTP 500\)/);
});

test("a token without rights to its pixel is explained", async ({ onTestFinished }) => {
  const { tracking, meta, close } = await startAdPlatforms();
  onTestFinished(close);
  const variables = { META_PIXEL_ID: "111", META_ACCESS_TOKEN: "meta-token" };
  const dashboard = await testDashboard({ tracking }, variables);
  meta.failures.push([100, 33]);
  const adMatch = { userAgent: "Phone", url: "https://funnel.example/" };
  await dashboard.submit({}, { visitor: { ...visitorFrom(), adMatch } });
  await failOnce(dashboard);
  for (const path of ["/admin", "/admin/deliveries"]) {
    expect(await dashboard.open(path)).toMatch(/no access to the pixel.*100\/33.*make a new token/);
  }
});

test("a challenge's messages name their entrant", async () => {
  const { enter, open } = await withReceivers("crm");
  await enter("anna");
  expect(await open("/admin/deliveries")).toContain(
    "challenge_form · anna Proef · anna@example.com",
  );
});
