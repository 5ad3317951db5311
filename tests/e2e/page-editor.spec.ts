import { expect, type Page } from "@playwright/test";
import { expectAccessible, expectNoSidewaysScroll } from "./accessibility";
import { field, link, openSignedIn, panel, press, test } from "./dashboard";
import { password } from "./dashboard-history";

const editor = "/admin/pages/edit?page=/join";
const canvas = (page: Page) => page.frameLocator("iframe");
const expectSaved = (page: Page) => expect(page.getByRole("status")).toHaveText("Draft saved");
const sectionRows = (page: Page) => panel(page, "Sections").getByRole("listitem");

/** The page is inert, so the click goes to the section at that place. */
async function rewrite(page: Page, text: string, label: string, wording: string) {
  await canvas(page).getByText(text).click({ force: true });
  await expect(field(page, label)).toBeFocused();
  await page.keyboard.insertText(wording);
  await expect(canvas(page).getByText(wording)).toBeVisible();
}

async function addSection(page: Page, name: string) {
  await press(page, "Add a section");
  await press(panel(page, "Fill in yourself"), name);
  await expect(field(page, "Heading")).toBeVisible();
  await press(page, "All sections");
}

test("a page is reworded and rearranged, survives a reload, and is saved before publishing", async ({
  page,
  newSite,
}) => {
  const site = await newSite();
  const strays: string[] = [];
  page.on("console", (message) => message.type() === "error" && strays.push(message.text()));
  page.on("pageerror", (error) => strays.push(error.message));
  page.on("request", (request) => {
    const url = request.url();
    if (!url.startsWith(site.url) || url.includes("/api/")) strays.push(url);
  });
  await openSignedIn(page, site, editor);
  await field(page, "Headline").fill("See what <the Senate> buys");
  await expect(canvas(page).locator("h1")).toHaveText("See what <the Senate> buys");
  await rewrite(page, "the Senate", "Headline", "See what <the Senate> bought");
  await rewrite(page, "bought", "Headline", "See what <the Senate> buys");
  await rewrite(page, "Join De Wolf", "Form · Button", "Count me in");
  await press(page, "All sections");

  await addSection(page, "Text");
  await addSection(page, "List of points");
  await sectionRows(page).last().hover();
  await press(sectionRows(page).last(), "Move up");
  const arranged = ["Headline with form", "List of points", "Text"];
  await expect(sectionRows(page)).toHaveText(arranged);
  await sectionRows(page).last().hover();
  await press(sectionRows(page).last(), "Remove");
  await expect(sectionRows(page)).toHaveCount(2);
  await page.keyboard.press("Control+z");
  await expect(sectionRows(page)).toHaveText(arranged);
  await page.keyboard.press("Control+Shift+z");

  await page.reload();
  await expect(sectionRows(page)).toHaveText(arranged.slice(0, 2));
  await expect(canvas(page).getByText("Count me in")).toBeVisible();
  expect(await (await page.request.get(`${site.url}/join`)).text()).not.toContain("Count me in");

  await field(page, "Headline").fill("Typed just before publishing");
  await link(page, "Publish").click();
  await page.waitForURL(/\/admin\/publish/);
  await expect(page.getByRole("main")).toContainText("Typed just before publishing");
  expect(strays).toEqual([]);
});

test("of two editors, both keep their work, and the second settles a clash", async ({
  page,
  browser,
  newSite,
}) => {
  const site = await newSite();
  const other = await browser.newPage({ locale: "en-GB", viewport: { width: 1280, height: 900 } });
  await openSignedIn(page, site, editor);
  await openSignedIn(other, site, editor);
  await rewrite(other, "Join De Wolf", "Form · Button", "Count me in");
  await other.context().setOffline(true);
  await field(other, "Headline").fill("Bram's headline");
  await expect(other.getByRole("alert")).toContainText("No connection");

  await rewrite(page, "Free for 7 days", "Offer", "A week on us");
  await field(page, "Headline").fill("Anna's headline");
  await expectSaved(page);

  await other.context().setOffline(false);
  const dialog = other.getByRole("dialog");
  await expect(dialog.getByRole("radio")).toHaveCount(2);
  await expect(dialog).toContainText("Anna's headline");
  await dialog.getByRole("radio", { name: "Your version Bram's headline" }).check();
  await press(dialog, "Continue with this choice");
  await expectSaved(other);
  await other.close();

  await page.keyboard.press("Control+s");
  for (const text of ["Bram's headline", "A week on us", "Count me in"])
    await expect(canvas(page).getByText(text)).toBeVisible();
});

test("work that was typed after the login ended is saved after signing in", async ({
  page,
  newSite,
}) => {
  const site = await newSite();
  await openSignedIn(page, site, editor);
  await expect(field(page, "Headline")).toBeVisible();
  await page.context().clearCookies();
  await field(page, "Headline").fill("Typed while signed out");
  await link(page.getByRole("alert"), "Sign in").click();
  await field(page, "Password").fill(password);
  await page.keyboard.press("Enter");
  await expect(canvas(page).locator("h1")).toHaveText("Typed while signed out");
  await expectSaved(page);
});

test("on a phone, fields and ads are added, and what the file sets is locked", async ({
  page,
  newSite,
}) => {
  const site = await newSite({ settings: { pages: { "/join": { title: "From the file" } } } });
  async function expectSound() {
    await expectNoSidewaysScroll(page);
    await expectAccessible(page);
  }
  await page.setViewportSize({ width: 360, height: 640 });
  await openSignedIn(page, site, editor);
  await press(page, "Add a section");
  await expectSound();

  await press(page, "Form");
  await press(page, "Choice");
  await field(page, "Label of the new field").fill("How much?");
  await page.keyboard.press("Enter");
  await expect(field(page, "Options")).toHaveAccessibleDescription(/at least two options/);
  await field(page, "Options").fill("A little\nA lot");
  await field(page, "Label").fill("Your budget");
  await expect(canvas(page).getByText("Your budget")).toBeAttached();
  await expect(page.getByText("Called how_much in webhooks")).toBeVisible();
  await expectSound();

  await press(page, "Ads");
  await press(page, "Add an ad");
  await field(page, "Campaign").fill("senate");
  await field(page, "Headline").fill("Only €19 today");
  await expect(canvas(page).locator("h1")).toHaveText("Only €19 today");
  await expect(field(page, "Headline")).toHaveAccessibleDescription(/typed-out price/);
  await expectSound();

  await press(page, "Sharing");
  await expect(canvas(page).locator("h1")).toHaveText("Exclusive Access");
  await expect(field(page, "Title")).toBeDisabled();
  await expect(field(page, "Title")).toHaveAccessibleDescription(/funnel\.yaml/);
  await expectSound();
});
