import { readdirSync } from "node:fs";
import { devices, expect, type Page } from "@playwright/test";
import sharp from "sharp";
import { startFunnel } from "../support/funnel-process";
import { startReceiver } from "../support/receiver";
import { expectAccessible } from "./accessibility";
import { field, link, openTab, panel, press, test } from "./dashboard";
import { open } from "./fixtures";
import { deliveredLead, fillLead, submitButton } from "./lead-form";

const company = {
  "Address of the site": "https://www.vos.test",
  "Company name": "Vos B.V.",
  "Registered address": "Teststraat 12, 1234 AB Teststad",
  "Chamber of Commerce number": "01234567",
  "VAT number": "NL123456789B01",
  "Director or owner": "T. Tester",
  "E-mail address for questions": "help@vos.test",
};

const openSettings = (page: Page, name: string) =>
  link(page.getByRole("navigation", { name: "Settings" }), name).click();

async function rebrand(page: Page) {
  await openSettings(page, "Brand");
  await field(page, "Brand name").fill("De Vos van Veghel");
  await field(page, "Accent").fill("#ff7a59");
  const create = { width: 480, height: 120, channels: 3, background: "#ff7a59" } as const;
  const buffer = await sharp({ create }).png().toBuffer();
  await field(page, "Upload a picture for Logo on dark").setInputFiles({
    name: "vos.png",
    mimeType: "image/png",
    buffer,
  });
  const logos = page.getByRole("group", { name: "Logo on dark" });
  await expect(logos.getByRole("radio", { name: /vos/ })).toBeChecked();
  await openSettings(page, "Checklist");
}

async function followChecklist(page: Page) {
  await link(page, "Next step").click();
  await expect(field(page, "Address of the site")).toBeFocused();
  for (const [label, value] of Object.entries(company)) await field(page, label).fill(value);
  // Straight from the last field, so the link has to wait for the save.
  await link(panel(page, "Draft"), "Checklist").click();
  await expect(panel(page, "2 steps left to go live")).toBeVisible();

  for (const market of ["English", "French", "German"]) {
    await page.getByRole("button", { name: "Switch this market off" }).first().click();
    await expect(link(page, `${market} market › Monthly`)).toBeHidden();
  }
  await page
    .locator("#quiz")
    .getByRole("button", { name: /^Switch these/ })
    .click();
  await expect(panel(page, "1 step left to go live")).toBeVisible();

  await link(page, "Next step").click();
  await expect(field(panel(page, "Monthly"), "Checkout link")).toBeFocused();
  await field(panel(page, "Monthly"), "Price").fill("39,95");
  for (const plan of ["Monthly", "Lifetime", "7-day trial", "30-day trial"]) {
    await field(panel(page, plan), "Checkout link").fill("https://pay.test/plan");
  }
  await field(panel(page, "Holiday offer"), "On sale").uncheck();
}

/** Eight actions from any screen to a link on the clipboard. */
async function launchPage(page: Page) {
  await openTab(page, "Pages");
  await link(page, "New page").click();
  await field(page, "Address").fill("Zomer");
  await field(page, "Headline").fill("Zie wat de Senaat koopt");
  await page.getByRole("button", { name: "Create and edit" }).dblclick();
  await expect(page.frameLocator("iframe").locator("h1")).toHaveText("Zie wat de Senaat koopt");
  await link(page, "Publish").click();
  await press(page, "Publish");
  await press(panel(page, "/zomer is live"), "Copy");
  await expect(page.getByRole("button", { name: "Copied" })).toBeVisible();
  return page.evaluate(() => navigator.clipboard.readText());
}

test("a new operator rebrands, goes live and launches a page whose lead reaches their webhook", async ({
  page,
  context,
  browser,
}) => {
  test.slow();
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const [funnel, receiver] = await Promise.all([startFunnel(), startReceiver()]);
  await expect.poll(funnel.output).toContain("password is");
  await page.goto(`${funnel.url}/admin`);
  await field(page, "Password").fill(/password is (\S+)/.exec(funnel.output())[1]);
  await page.keyboard.press("Enter");
  await link(panel(page, "Make the site yours"), "Open the checklist").click();

  await rebrand(page);
  await followChecklist(page);
  await openSettings(page, "Destinations");
  await field(page, "Webhook address").fill(receiver.url);
  await field(page, "Name").fill("crm");
  await openSettings(page, "Checklist");
  await link(panel(page, "Ready to go live"), "Go live").click();
  await expect(panel(page, "These prices will apply")).toContainText("€39.95");
  await expectAccessible(page);
  await page.getByRole("button", { name: "Publish and go live" }).dblclick();
  await expect(panel(page, "Your site is live")).toBeVisible();

  const adLink = await launchPage(page);
  expect(adLink).toMatch(/^https:\/\/www\.vos\.test\/zomer\?utm_source=facebook&/);
  const tapped = adLink
    .replace("https://www.vos.test", funnel.url)
    .replace("{{campaign.name}}", "senaat")
    .replace(/\{\{.*?\}\}/g, "1");

  const visitor = await browser.newPage(devices["Pixel 7"]);
  await open(visitor, tapped);
  await expect(visitor.locator("h1")).toHaveText("Zie wat de Senaat koopt");
  await expect(visitor.getByRole("img", { name: "De Vos van Veghel" }).first()).toBeVisible();
  await expect(submitButton(visitor)).toHaveCSS("background-color", "rgb(255, 122, 89)");
  await expect(visitor.getByRole("complementary", { name: "Voorbeeld" })).toHaveCount(0);
  await fillLead(visitor, "Zoë", "zoe@example.com");
  await submitButton(visitor).click();
  expect(await deliveredLead(receiver, "zoe@example.com")).toMatchObject({ source: "zomer" });
  await expect(visitor.getByRole("main")).toContainText("39,95");
  await expect(visitor.getByRole("contentinfo")).toContainText("Vos B.V.");
  await expect(visitor.locator("meta[name=robots][content*=noindex]")).toHaveCount(0);
  await visitor.close();

  await expect(async () => {
    await page.goto(`${funnel.url}/admin/pages`);
    expect(await page.getByRole("row", { name: "/zomer" }).innerText()).toContain("100% (1)");
  }).toPass();
  expect(readdirSync(funnel.dir)).toEqual(["data"]);
  await Promise.all([funnel.stop(), receiver.close()]);
});
