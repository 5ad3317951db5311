import { expect } from "@playwright/test";
import { type Receiver, startReceiver } from "../support/receiver";
import {
  expectStats,
  expectTotals,
  field,
  link,
  openSignedIn,
  openTab,
  panel,
  press,
  test,
} from "./dashboard";
import { person, videoAd, visit } from "./dashboard-history";

let receiver: Receiver;
test.beforeEach(async () => {
  receiver = await startReceiver();
});
test.afterEach(() => receiver.close());

const delivering = () => ({
  settings: { destinations: [{ name: "crm", url: receiver.url }], delivery: { retrySeconds: [0] } },
});
const accepted = () =>
  receiver.requests.flatMap(({ status, body }) => (status === 200 ? body.email : []));

test("a failing destination heads the overview, shows its responses, and is replayed", async ({
  page,
  newSite,
}) => {
  receiver.respondWith({ status: 500, body: "<i>The scenario is off</i>" });
  const site = await newSite(delivering());
  for (const name of ["Anna", "Bram", "Cas"]) await visit(site, { lead: person(name) });
  // Attempts are recorded a moment after the receiver has answered.
  async function reloadUntil(text: RegExp) {
    await expect(async () => {
      await page.reload();
      expect(await page.getByRole("main").textContent()).toMatch(text);
    }).toPass({ intervals: [100], timeout: 15_000 });
  }

  await openSignedIn(page, site, "/admin");
  await reloadUntil(/undelivered after every attempt: 3\./);
  const troubles = page.getByRole("region").first();
  await expect(troubles).toContainText(/Deliveries to crm have been failing since .*500/);
  await link(troubles, "Take a look").first().click();
  await expect(panel(page, "crm")).toContainText("Failing");
  await expectStats(panel(page, "crm"), { Delivered: 0, "Given up": 3 });

  const message = panel(page, "Messages")
    .getByRole("listitem")
    .filter({ hasText: "bram@example.com" });
  await message.getByText("Given up").click();
  await expect(message.getByRole("listitem")).toHaveText(
    Array(2).fill(/HTTP 500.*<i>The scenario is off<\/i>/),
  );
  receiver.respondWith(200);
  await press(message, "Replay");
  await expect(page.getByRole("status")).toHaveText("Queued again: 1.");
  await expect.poll(accepted).toEqual(["bram@example.com"]);

  await press(page, "Replay all that failed");
  await expect(page.getByRole("status")).toHaveText("Queued again: 2.");
  await reloadUntil(/Delivered\s*3/);
  expect(accepted().sort()).toEqual(["anna@example.com", "bram@example.com", "cas@example.com"]);
  await expect(panel(page, "crm")).toContainText("Working");
  await openTab(page, "Overview");
  await expect(troubles).toContainText("Nothing is broken");
});

test("a test lead arrives and counts nowhere; a held lead does both once released", async ({
  page,
  newSite,
}) => {
  const site = await newSite(delivering());
  await visit(site, { lead: person("Anna", { website: "filled in by the browser" }) });
  await openSignedIn(page, site, "/admin/deliveries");
  await field(page, "Form").selectOption("/capture");
  await press(page, "Send a test lead");
  await expect(page.getByRole("status")).toContainText("The test lead is stored");
  expect(await receiver.waitFor(1)).toMatchObject([
    { body: { source: "capture_page", meta: { test: true } } },
  ]);

  await openTab(page, "Overview");
  await expectTotals(page, { Visitors: 1, Leads: 0 });
  await expect(panel(page, "Needs attention")).toContainText("suspected bots: 1.");
  await link(page, "Take a look").click();
  await press(page.getByRole("row", { name: "anna@example.com" }), "Release");
  await expect(page.getByRole("status")).toHaveText("Released for delivery: 1.");
  await expect.poll(accepted).toEqual([expect.stringMatching(/^test-/), "anna@example.com"]);
  await openTab(page, "Leads");
  await expect(page.getByRole("rowheader")).toHaveText([/anna@/]);
  await openTab(page, "Overview");
  await expectTotals(page, { Visitors: 1, Leads: 1 });
});

test("a new install says what to do next, and then warns of traffic without leads", async ({
  page,
  newSite,
}) => {
  const site = await newSite();
  await openSignedIn(page, site, "/admin");
  for (const [tab, advice] of Object.entries({
    Funnels: "Nobody answered the survey",
    Campaigns: "With a tagged link you will know",
    Leads: "No leads yet.",
    Deliveries: "WEBHOOK_URL, and restart the server",
    Challenge: "Send visitors to /challenge.",
    Overview: "Put a tagged link in your ad",
  })) {
    await openTab(page, tab);
    await expect(page.getByText(advice)).toBeVisible();
    await expect(page.getByRole("main")).not.toContainText(/NaN|Infinity|undefined/);
  }
  const troubles = panel(page, "Needs attention");
  await troubles.getByText("The site is in preview.").click();
  await expect(troubles.getByText("The company details are still placeholders.")).toBeVisible();

  await Promise.all(Array.from({ length: 30 }, () => visit(site, { ad: videoAd })));
  await page.reload();
  await expect(troubles).toContainText(/\/capture has had 30 visitors .*, and not one signup/);
  await expect(troubles).toContainText("Campaign winter has brought 30 visitors");
});
