import { fileURLToPath } from "node:url";
import { expect, type Page } from "@playwright/test";
import { workbook } from "../support/workbook";
import { expectStats, field, openSignedIn, panel, press, test } from "./dashboard";
import { person, videoAd, visit } from "./dashboard-history";

async function preview(
  page: Page,
  file: string | { name: string; mimeType: string; buffer: Buffer },
) {
  await field(page, "CSV or Excel file").setInputFiles(file);
  await press(page, "Show preview");
}

const fixture = (name) => fileURLToPath(new URL(`../fixtures/spend/${name}.csv`, import.meta.url));

test("an export is previewed first and counts once, and what a workbook leaves open is asked", async ({
  page,
  newSite,
}) => {
  const site = await newSite();
  site.moveTo("2026-12-01T12:00+01:00");
  await visit(site, { ad: videoAd, lead: person("Anna") });
  site.moveTo("2026-12-14T12:00+01:00");
  await openSignedIn(page, site, "/admin/campaigns/spend");
  await preview(page, fixture("meta-nl"));
  await expect(page.getByRole("row", { name: "winter" })).toContainText(/€1,275.06.*Seen in links/);
  await expect(page.getByRole("row", { name: "Totaal pakket" })).toContainText(
    "No visits on these days",
  );
  await press(page, "Cancel");
  await expect(page.getByText("No spend recorded yet.")).toBeVisible();

  for (const name of ["meta-nl", "meta-en", "tiktok-en"]) {
    const isRepeat = name === "meta-en";
    await preview(page, fixture(name));
    await expectStats(panel(page, "Preview"), { Spend: "€1,282.06", Campaigns: 2, Rows: 3 });
    await expect(page.getByText("This replaces €1,282.06")).toHaveCount(isRepeat ? 1 : 0);
    await press(page, "Import");
    await expect(page.getByRole("status")).toHaveText("The file is imported. Rows: 3.");
  }

  const buffer = workbook({
    Hoja: [
      ["Campaña", "Importe"],
      ["spring", 10],
    ],
  });
  await preview(page, { name: "ads.xlsx", mimeType: "application/octet-stream", buffer });
  await field(page, "Campaign").selectOption("Campaña · spring");
  await field(page, "Amount").selectOption("Importe · 10");
  await press(page, "Use these columns");
  await field(page, "From").fill("2026-12-13");
  await field(page, "To").fill("2026-12-12");
  await press(page, "Show preview");
  await expect(page.getByRole("alert")).toContainText("The period ends before it begins");
  await field(page, "To").fill("2026-12-13");
  await press(page, "Show preview");
  await field(page, "Platform").selectOption("meta");
  await press(page, "Show preview");
  await expect(page.getByRole("button", { name: "Import and replace €7.00" })).toBeVisible();
  await page.reload();
  await page.locator("header a[href*='lang=nl']").click();
  await press(page, "Importeren en €\u00a07,00 vervangen");
  await expect(page.getByRole("row", { name: "spring" })).toContainText("13 dec 2026");
  await expect(page.getByRole("row", { name: "Totaal pakket" })).toHaveText([/TikTok/]);
});
