import { writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { temporaryFolder } from "../support/funnel-process";
import { twoTone } from "../support/pictures";
import { expect, hydrated, open, openSlowly, test } from "./fixtures";

test.use({ viewport: { width: 360, height: 640 } });

const topOf = (page: Page, selector: string) =>
  page.locator(selector).evaluate((element) => Math.round(element.getBoundingClientRect().top));
const laidOut = (page: Page) =>
  expect(page.locator("section:not([data-laid-out], [data-island] *)")).toHaveCount(0);

test("scripts and fonts wait for the photo that opens a page, but not for ever", async ({
  page,
  ownFunnel,
  problems,
}) => {
  const dir = temporaryFolder();
  writeFileSync(join(dir, "photo.jpg"), await (await twoTone()).jpeg().toBuffer());
  const pages = { "/foto": { from: "/", picture: "photo.jpg" } };
  const { url } = await ownFunnel({ dir, settings: { pages } });
  await open(page, `${url}/foto`);
  const files = await page.evaluate(() =>
    performance.getEntriesByType("resource").map((entry) => entry.toJSON()),
  );
  const photo = files.find(({ name }) => name.endsWith(".webp"));
  const assets = files.filter(({ name }) => name.includes("/assets/"));
  expect(assets.length).toBeGreaterThan(3);
  expect(assets.filter(({ startTime }) => startTime < photo.responseEnd)).toEqual([]);

  await page.route("**/*.webp", () => {});
  await page.goto(`${url}/foto`, { waitUntil: "commit" });
  await hydrated(page);
  await expect(page.locator("h1")).toHaveCSS("font-family", /^Newsreader,/);
  expect(problems).toEqual([]);
});

test("on arrival the serif waits for the first paint, and the islands do not wait for React", async ({
  page,
}) => {
  await open(page, "/capture");
  await expect(page.locator("h1")).toHaveCSS("font-family", /^Newsreader,/);
  const [paint, font] = await page.evaluate(() => [
    performance.getEntriesByType("paint")[0]?.startTime,
    performance.getEntriesByType("resource").find(({ name }) => name.includes("newsreader"))
      ?.startTime,
  ]);
  expect(font).toBeGreaterThanOrEqual(paint);

  const asked: string[] = [];
  await page.route("**/*.js", (route) => void asked.push(route.request().url()));
  await page.goto("/capture", { waitUntil: "commit" });
  await expect.poll(() => asked.join(" ")).toMatch(/hydrate.*lead-form/);
});

test("the serif is not held back after a reload or on the next page, where it would flash", async ({
  page,
}) => {
  await page.route("**/newsreader*", () => {});
  const heading = page.locator("h1");
  await page.goto("/capture", { waitUntil: "commit" });
  await expect(heading).toHaveCSS("font-family", /^"Newsreader Fallback",/);
  await page.reload({ waitUntil: "commit" });
  await expect(heading).toHaveCSS("font-family", /^Newsreader,/);
  await page.locator('footer a[href="/privacy"]').click();
  await page.waitForURL("**/privacy", { waitUntil: "commit" });
  await expect(heading).toHaveCSS("font-family", /^Newsreader,/);
});

test("a link to the prices lands on them, although the sections between had no layout yet", async ({
  page,
}) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  const letScriptsIn = await openSlowly(page, "/");
  await expect(page.locator("main > section").last()).toHaveCSS("content-visibility", "auto");
  const button = page.locator("#hero .button-primary");
  const prices = (await button.getAttribute("href")) as string;
  await button.click();
  expect(await topOf(page, prices)).toBeCloseTo(0, -1);
  await letScriptsIn();
  await laidOut(page);
  expect(await topOf(page, prices)).toBeCloseTo(0, -1);
});

test("a reload far down a long page returns to the same place", async ({ page }) => {
  await open(page, "/");
  await laidOut(page);
  const last = "main > section >> nth=-2";
  await page.locator(last).evaluate((section) => section.scrollIntoView({ behavior: "instant" }));
  await page.reload();
  await laidOut(page);
  await expect.poll(() => topOf(page, last)).toBeCloseTo(0, -1);
});

test("before its script comes, the completion page tells only a stranger to play first", async ({
  page,
}) => {
  const heading = page.getByRole("heading", { name: "Speel eerst de Challenge" });
  const letScriptsIn = await openSlowly(page, "/challenge/completion");
  await expect(heading).toBeVisible();
  await expect(page.getByRole("progressbar")).toHaveAttribute("aria-valuenow", "0");
  await letScriptsIn();

  for (const key of ["quiz", "challenge_finisher"]) {
    await page.evaluate((key) => {
      localStorage.clear();
      localStorage.setItem(key, "anything");
    }, key);
    const letScriptsInAgain = await openSlowly(page, `/challenge/completion?with=${key}`);
    await expect(page.getByRole("progressbar")).toHaveAttribute("aria-valuenow", "100");
    await expect(heading).toBeHidden();
    await letScriptsInAgain();
    await expect(heading).toBeVisible();
  }
});

test.describe("without scripts", () => {
  test.use({ javaScriptEnabled: false });

  test("the completion page tells a visitor to play first", async ({ page }) => {
    await page.goto("/challenge/completion");
    await expect(page.getByRole("heading", { name: "Speel eerst de Challenge" })).toBeVisible();
    await expect(page.getByRole("progressbar")).toHaveAttribute("aria-valuenow", "0");
    await expect(page.locator("main .button-primary")).toHaveAttribute("href", "/challenge");
  });
});

for (const [device, hasTouch, width, height, families] of [
  ["a phone", true, 360, 640, ["newsreader"]],
  ["a phone on its side", true, 915, 412, ["newsreader"]],
  ["a narrow window on a desk", false, 360, 640, ["inter", "newsreader"]],
  ["a tablet", true, 820, 1180, ["inter", "newsreader"]],
] as const) {
  test.describe(device, () => {
    test.use({ hasTouch, viewport: { width, height } });

    test(`downloads ${families.join(" and ")}`, async ({ page }) => {
      const fonts = new Set();
      page.on("request", (request) => fonts.add(/(\w+)-latin.*\.woff2/.exec(request.url())?.[1]));
      await open(page, "/capture");
      await page.evaluate(() => document.fonts.ready);
      expect([...fonts].filter(Boolean).sort()).toEqual(families);
    });
  });
}
