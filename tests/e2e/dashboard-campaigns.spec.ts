import { expect } from "@playwright/test";
import {
  expectRows,
  expectStats,
  field,
  link,
  openSignedIn,
  openTab,
  panel,
  press,
  test,
} from "./dashboard";
import { person, videoAd, visit } from "./dashboard-history";
import { open } from "./fixtures";
import { submitLead } from "./lead-form";

test("typed spend gives the cost per lead and the return on spend", async ({ page, newSite }) => {
  const site = await newSite();
  await visit(site, { ad: videoAd, lead: person("Anna"), pays: 150, refunded: 25 });
  await visit(site, { ad: videoAd, lead: person("Bram") });
  await visit(site, { ad: videoAd });
  await openSignedIn(page, site, "/admin/campaigns");
  await link(page, "Enter spend").click();
  await field(page, "Campaign").fill("winter");
  await field(page, "Amount in euros").fill("fifty");
  await press(page, "Save");
  await expect(page.getByRole("alert")).toContainText("This is not an amount");
  await field(page, "Amount in euros").fill("62,50");
  await press(page, "Save");
  await expect(page.getByRole("status")).toHaveText("The spend is saved.");

  await openTab(page, "Campaigns");
  await expectStats(page, {
    Spend: "€62.50",
    "Cost per customer": "€62.50",
    "Paid since": "€103.31",
    "Return on spend": "1.7×",
  });
  await expect(page.getByRole("heading", { name: "Too early" })).toBeVisible();
  await expectRows(panel(page, "By campaign"), [
    "winter | 3 | 2 | 1 | €62.50 | €31.25 | €62.50 | €103.31 | 1.7× | 15 Dec | Too early",
  ]);

  await link(page, "Enter spend").click();
  await panel(page, "Recorded spend")
    .getByRole("cell")
    .getByText("Remove", { exact: true })
    .click();
  await press(page, "Yes, remove every day");
  await expect(page.getByText("No spend recorded yet.")).toBeVisible();
});

test("a built link brings its campaign and ad to the lead", async ({ page, context, newSite }) => {
  const site = await newSite();
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await openSignedIn(page, site, "/admin/campaigns/link");
  await field(page, "Page").selectOption("/capture");
  await field(page, "Source").selectOption({ label: "Google" });
  await press(page, "Build the link");
  await expect(page.getByRole("alert")).toContainText("Give it a name.");
  await field(page, "Campaign").fill("Kerst & café #1");
  await field(page, "Ad").fill("50% + meer");
  await press(page, "Build the link");
  await press(page, "Copy");
  await expect(page.getByRole("button", { name: "Copied" })).toBeVisible();
  const address = await page.evaluate(() => navigator.clipboard.readText());
  expect(new URL(address).origin).toBe(site.url);

  await open(page, address);
  const stored = page.waitForResponse("**/api/leads");
  await submitLead(page, "Zoë", "zoe@example.com");
  await stored;
  await page.goto(`${site.url}/admin/campaigns?source=google`);
  await expectRows(panel(page, "By ad"), [
    expect.stringMatching(/^50% \+ meer Kerst & café #1 \| \d \| 1 \|/),
  ]);
});
