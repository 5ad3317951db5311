import type { Page } from "@playwright/test";
import { planIds } from "~/domain/catalogue/plans";
import { ownPages } from "../../scripts/own-pages";
import { builtSite, builtSiteWith, oneOfEachDesign } from "../support/built-site";
import { type Funnel, startFunnel } from "../support/funnel-process";
import { expectAccessible, expectNoSidewaysScroll } from "./accessibility";
import { expect, open, test } from "./fixtures";
import { expectFinishedCopy, expectNothingDead } from "./page-integrity";

const standIns = planIds.map((plan) => builtSite.checkoutPreview(plan, "nl"));
const own = builtSiteWith({ pages: ownPages }).pages.filter(({ from }) => from);
const walked = [...builtSite.pages, ...own, ...standIns];
const designs = oneOfEachDesign([...builtSite.pages, ...own, standIns[0]]);

const meta = (page: Page, selector: string) => page.locator(`meta[${selector}]`);

async function expectDescribed(page: Page, row, origin: string) {
  await expect(page.locator("html")).toHaveAttribute("lang", row.language);
  await expect(page.locator("h1")).toHaveCount(1);
  await expect(page).toHaveTitle(/\S{3}/);
  await expect(meta(page, 'name="description"')).toHaveAttribute("content", /.{30}/);
  await expect(meta(page, 'property="og:title"')).toHaveAttribute("content", await page.title());
  if (!standIns.includes(row)) {
    await expect(page.locator("link[rel=canonical]")).toHaveAttribute("href", origin + row.path);
  }
  const image = await page.request.get(
    `${await meta(page, 'property="og:image"').getAttribute("content")}`,
  );
  expect(image.headers()["content-type"]).toBe("image/png");
}

let withOwnPages: Funnel;
test.beforeAll(async () => {
  withOwnPages = await startFunnel({ settings: { pages: ownPages } });
});
test.afterAll(() => withOwnPages.stop());

for (const row of walked) {
  test(`${row.path} is sound and accessible`, async ({ page, funnel: shared, problems }) => {
    const funnel = row.from ? withOwnPages : shared;
    const hosts = new Set<string>();
    page.on("request", (request) => {
      hosts.add(new URL(request.url()).origin);
    });

    await page.setViewportSize({ width: 320, height: 568 });
    const response = await open(page, funnel.url + row.path);
    expect(response?.status()).toBe(200);
    await expectDescribed(page, row, funnel.url);
    await expect(meta(page, 'name="robots"')).toHaveAttribute("content", "noindex");
    await expectFinishedCopy(page, row.language);
    await expectNothingDead(page);

    await expectNoSidewaysScroll(page);
    await expectAccessible(page);
    await page.setViewportSize({ width: 1280, height: 800 });
    await expectNoSidewaysScroll(page);
    // The wide layout is the design's, whichever campaign or language fills it.
    if (designs.includes(row)) await expectAccessible(page);

    const blocking = "script[src]:not([type=module],[async],[defer]), link[rel=stylesheet]";
    await expect(page.locator(blocking)).toHaveCount(0);

    expect([...hosts]).toEqual([funnel.url]);
    expect(problems).toEqual([]);
  });
}

test("the 404 is accessible", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  expect((await page.goto("/bestaat-niet"))?.status()).toBe(404);
  await expectNoSidewaysScroll(page);
  await expectAccessible(page);
});

test("a page that crashes in the browser shows an error screen that reloads it", async ({
  page,
}) => {
  await page.addInitScript(() => {
    if (sessionStorage.getItem("crashed")) return;
    sessionStorage.setItem("crashed", "once");
    window.matchMedia = () => {
      throw new Error("broken on purpose");
    };
  });
  await page.goto("/capture-fb?utm_campaign=a");
  await expect(page.getByRole("heading", { name: "Er is iets misgegaan" })).toBeVisible();
  await expect(page.locator("main")).toHaveCSS("background-color", "rgb(11, 21, 38)");
  await expectAccessible(page);
  await page.getByRole("link", { name: "Laad de pagina opnieuw" }).click();
  await expect(page.getByLabel("E-mailadres")).toBeVisible();
  expect(page.url()).toContain("utm_campaign=a");
});
