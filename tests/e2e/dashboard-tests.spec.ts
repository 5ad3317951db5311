import { expect } from "@playwright/test";
import { expectAccessible, expectNoSidewaysScroll } from "./accessibility";
import { field, link, openSignedIn, panel, press, test } from "./dashboard";

test("a test is made, edited, started and paused, and its variant becomes the page", async ({
  page,
  newSite,
}) => {
  test.slow();
  const site = await newSite();
  const heading = (name: string) => page.getByRole("heading", { level: 1, name, exact: true });
  const served = async () => (await page.request.get(`${site.url}/join`)).text();
  const variant = panel(page, "Variant b");

  await openSignedIn(page, site, "/admin/pages");
  await link(page, "Test /join").click();
  await field(page, "Second headline").fill("Follow the money");
  await field(page, "Name").fill("First headline");
  await press(page, "Make the test");
  await expect(variant).toContainText("Follow the money");
  await expect(panel(page, "What can four weeks show?")).toContainText("no visitors");

  await link(variant, "Edit").click();
  const canvas = page.frameLocator("iframe");
  await expect(canvas.locator("h1")).toHaveText("Follow the money");
  await expect(page.getByText("You are editing variant b")).toBeVisible();
  await field(page, "Headline").fill("Follow <the Senate>");
  await expect(canvas.locator("h1")).toHaveText("Follow <the Senate>");
  await link(page, "Done").click();
  await expect(variant).toContainText("Follow <the Senate>");

  await field(page, "Weight of a").fill("3");
  await field(page, "Weight of a").press("Enter");
  await expect(variant).toContainText("25% of visitors");
  await press(page, "Start");
  await press(page, "Start test");
  await expect(page).toHaveURL(/\/admin\/tests\/results/);
  await press(page, "Pause");
  await expect(page.getByRole("button", { name: "Resume" })).toBeVisible();
  expect(await served()).not.toContain("the Senate&gt;");

  await page.setViewportSize({ width: 320, height: 800 });
  await page.goto(`${site.url}/admin/tests/setup?test=first-headline`);
  await link(variant, "Publish this one: variant b").click();
  await expect(heading("Publish variant b")).toBeVisible();
  await expect(page.getByText("There is no verdict yet")).toBeVisible();
  await expect(panel(page, "What changes on /join")).toContainText("Follow <the Senate>");
  await expectNoSidewaysScroll(page);
  await expectAccessible(page);
  await press(page, "Publish variant b");
  await expect(page.getByText("The variant is now the page")).toBeVisible();
  expect(await served()).toContain("Follow &lt;the Senate&gt;");
});
