import { fileURLToPath } from "node:url";
import { expect, type Page } from "@playwright/test";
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

async function preview(
  page: Page,
  file: string | { name: string; mimeType: string; buffer: Buffer },
) {
  await field(page, "CSV file").setInputFiles(file);
  await press(page, "Show preview");
}

const fixture = (name) => fileURLToPath(new URL(`../fixtures/spend/${name}.csv`, import.meta.url));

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
  await expect(page.getByRole("alert")).toContainText("This is no amount");
  await field(page, "Amount in euros").fill("62,50");
  await press(page, "Save");
  await expect(page.getByRole("status")).toHaveText("The spend is saved.");

  await openTab(page, "Campaigns");
  await expectStats(page, {
    Revenue: "€125",
    Spend: "€62.50",
    "Cost per lead": "€31.25",
    "Return on spend": "2.0×",
  });
  await expectRows(panel(page, "By campaign"), [
    "winter | 3 | 2 | 1 | €125 | €62.50 | €31.25 | 2.0×",
  ]);

  await link(page, "Enter spend").click();
  await panel(page, "Recorded spend")
    .getByRole("cell")
    .getByText("Remove", { exact: true })
    .click();
  await press(page, "Yes, remove every day");
  await expect(page.getByText("No spend recorded yet.")).toBeVisible();
});

test("an export is previewed first and counts once, and an ambiguous one asks", async ({
  page,
  newSite,
}) => {
  const site = await newSite();
  site.moveTo("2026-12-01T12:00+01:00");
  await visit(site, { ad: videoAd, lead: person("Anna") });
  site.moveTo("2026-12-14T12:00+01:00");
  await openSignedIn(page, site, "/admin/campaigns");
  await link(page, "Enter spend").click();
  await preview(page, fixture("meta-nl"));
  await expect(page.getByRole("row", { name: "winter" })).toContainText(
    /Meta.*€1,275.06.*Name seen in links/,
  );
  await expect(page.getByRole("row", { name: "Totaal pakket" })).toContainText(
    "No visits under this name",
  );
  await link(page, "Cancel").click();
  await expect(page.getByText("No spend recorded yet.")).toBeVisible();

  for (const name of ["meta-nl", "meta-en", "tiktok-en", "tiktok-nl"]) {
    const isRepeat = ["meta-en", "tiktok-nl"].includes(name);
    await preview(page, fixture(name));
    await expectStats(panel(page, "Preview"), { Spend: "€1,282.06", Campaigns: 2, Rows: 3 });
    await expect(page.getByText("This replaces €1,282.06")).toHaveCount(isRepeat ? 1 : 0);
    await press(page, "Import");
    await expect(page.getByRole("status")).toHaveText("The file is imported. Rows: 3.");
  }

  const text = "\ufeffCampaign name\tDay\tAmount spent (EUR)\nspring\t12/11/2026\t10,00\n";
  await preview(page, {
    name: "ads.csv",
    mimeType: "text/csv",
    buffer: Buffer.from(text, "utf16le"),
  });
  await expect(page.getByRole("alert")).toHaveText(
    /^Row 2: .*the day or the month first.*“12\/11\/2026”/,
  );
  await field(page, "Order of the dates").selectOption("month-first");
  await press(page, "Show preview");
  await press(page, "Import");
  await expect(page.getByRole("row", { name: "spring" })).toContainText("11 Dec 2026");

  await openTab(page, "Campaigns");
  // Each platform's 1,282.06 once, and the ten euros.
  await expectStats(page, { Spend: "€2,574.12" });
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
