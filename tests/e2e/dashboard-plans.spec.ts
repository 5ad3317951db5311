import { expect } from "@playwright/test";
import { liveSettings } from "../support/live-settings";
import { openSignedIn, panel, press, test } from "./dashboard";

const yearly = { name: "Jaarlid", interval: "year", price: 399, checkout: "https://pay.test/y" };

test("the editor's switches choose a page's plans, in order", async ({ page, newSite }) => {
  const site = await newSite({ settings: { markets: { nl: { plans: { yearly } } } } });
  await openSignedIn(page, site, "/admin/pages/edit?page=/");
  await press(panel(page, "Sections"), "Prices");
  const plans = page.frameLocator("iframe").locator("#pricing article h3");
  await expect(plans).toHaveText(["Maandelijks", "Jaarlid", "Levenslang"]);
  await page.getByRole("switch", { name: "1. Monthly" }).click();
  await page.getByRole("switch", { name: "2. Lifetime" }).click();
  await page.getByRole("switch", { name: "Monthly" }).click();
  await expect(plans).toHaveText(["Jaarlid", "Maandelijks"]);
});

test("a plan that is not sold is switched off from the checklist", async ({ page, newSite }) => {
  const settings = liveSettings({ mode: "preview" });
  delete settings.markets.nl.plans.lifetime;
  await openSignedIn(page, await newSite({ settings }), "/admin/settings/launch");
  await press(page, "I do not sell Lifetime");
  await expect(panel(page, "Ready to go live")).toBeVisible();
});

test("a lead's page names the plan whose checkout they opened", async ({ page, newSite }) => {
  const site = await newSite({ settings: { markets: { nl: { plans: { yearly } } } } });
  const data = { page: "/capture", firstName: "Eva", email: "eva@example.com" };
  await expect(await page.request.post(`${site.url}/api/leads`, { data })).toBeOK();
  await page.request.get(`${site.url}/go/yearly`, { maxRedirects: 0 });
  await openSignedIn(page, site, "/admin/leads");
  await page.getByRole("link", { name: /eva/i }).first().click();
  await expect(page.getByText("Went to the checkout: Jaarlid")).toBeVisible();
});
