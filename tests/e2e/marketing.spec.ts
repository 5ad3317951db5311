import { brotliCompressSync } from "node:zlib";
import type { Page } from "@playwright/test";
import { openDatabaseFile } from "../support/database-file";
import { liveSettings } from "../support/live-settings";
import { sampleTrade } from "../support/sample-trade";
import { expectAccessible, expectNoSidewaysScroll } from "./accessibility";
import { expect, hydrated, open, test } from "./fixtures";

const env = { ACCESS_CODE: "sesame" };

const input = (page: Page) => page.getByLabel("Access code");
const button = (page: Page) => page.locator("form button");
const signal = (page: Page) => page.getByRole("article", { name: /^Signal/ });
const plan = (page: Page, name: string) => page.getByRole("article", { name });

async function enter(page: Page, code: string) {
  await input(page).fill(code);
  await button(page).click();
}

async function unlock(page: Page, { url }: { url: string }) {
  await open(page, `${url}/marketing`);
  await enter(page, "sesame");
  await expect(page.getByRole("status")).toHaveText("Authentication successful");
}

test("the code opens the offer after 800 ms, and it stays open", async ({ page, ownFunnel }) => {
  const funnel = await ownFunnel({ env });
  await page.clock.install();
  await open(page, `${funnel.url}/marketing?utm_campaign=invite`);
  await expect(input(page)).toHaveAttribute("type", "password");
  await button(page).click();
  await expect(page.getByText("Please enter your access code")).toBeVisible();

  await page.clock.pauseAt(Date.now() + 60_000);
  await Promise.all([page.waitForResponse("**/api/access"), enter(page, "sesame")]);
  await page.clock.runFor(799);
  await expect(button(page)).toHaveText("Verifying...");
  await page.clock.resume();
  await expect(page.getByRole("status")).toHaveText("Authentication successful");
  expect(page.url()).toContain("utm_campaign=invite");

  await page.reload();
  await hydrated(page);
  await expect(plan(page, "Monthly")).toBeVisible();
  await expect(page.getByText("Authentication successful")).toHaveCount(0);

  const database = openDatabaseFile(funnel);
  const steps = database.prepare("select detail from events where name = 'access'").pluck();
  await expect.poll(() => steps.all().join()).toMatch(/started.*validation failed.*completed/);
  expect(steps.all().join()).not.toContain("sesame");
  database.close();
});

test("five failures lock the form, also after a reload without cookies", async ({
  page,
  context,
  ownFunnel,
}) => {
  const { url } = await ownFunnel({ env });
  await page.clock.install();
  await open(page, `${url}/marketing`);
  for (const left of [4, 3, 2, 1, 0]) {
    await input(page).fill("wrong");
    await button(page).dblclick();
    await expect(page.getByRole("status").locator("p")).toHaveText([
      "Authentication failed",
      `Incorrect code. You have ${left} ${left === 1 ? "attempt" : "attempts"} remaining.${left ? "" : " Too many attempts. Please try again later. The lock lifts in 15 minutes."}`,
    ]);
  }
  await expect(input(page)).toBeDisabled();

  await context.clearCookies();
  await open(page, `${url}/marketing`);
  await expect(input(page)).toBeDisabled();
  await expect(button(page)).toBeDisabled();
  await expect(page.locator("form")).toContainText("Too many attempts");
  await expectAccessible(page);
  await page.clock.fastForward("10:00");
  await expect(page.locator("form")).toContainText(/lifts in [45] minutes/);
  await page.clock.fastForward("05:00");
  await expect(button(page)).toBeEnabled();
});

test("a lost connection keeps the code for another try", async ({ page }) => {
  await open(page, "/marketing");
  await page.route("**/api/access", (route) => route.abort());
  await enter(page, "sesame");
  await expect(page.getByRole("status")).toContainText("Something went wrong");
  await expect(input(page)).toHaveValue("sesame");
});

test("the offer shows three plans and leafs through the signals to the prices", async ({
  page,
  ownFunnel,
  problems,
}) => {
  const funnel = await ownFunnel({ env });
  await page.setViewportSize({ width: 320, height: 568 });
  await unlock(page, funnel);
  await expect(plan(page, "Free Trial")).toContainText(/€0for 7 days.*Then €59 a month/);
  await expect(plan(page, "Monthly")).toContainText(/Most Popular.*Save 38%€49/);
  await expect(plan(page, "Monthly").locator("s")).toHaveText("€79");
  await expect(plan(page, "Lifetime")).toContainText("€499once");
  await expect(plan(page, "Free Trial").getByRole("link")).toHaveAttribute("href", /^\/go\/trial/);
  expect(await page.locator("body").innerText()).not.toMatch(/\{\w+\}|undefined|NaN/);

  for (const ticker of ["EXMPL", "SAMPL", "FICTN"]) {
    await expect(signal(page)).toContainText(new RegExp(`${ticker}.*Fictional example`));
    await expectNoSidewaysScroll(page);
    await expectAccessible(page);
    await page.getByText("Get More Signals").filter({ visible: true }).click();
  }
  await expect(page.locator("#pricing h2")).toBeInViewport();
  await page.setViewportSize({ width: 1280, height: 800 });
  await expectNoSidewaysScroll(page);
  await expectAccessible(page);
  expect(problems).toEqual([]);
});

test("the offer stays within its budgets", async ({ page, ownFunnel }) => {
  const { url } = await ownFunnel({ env });
  await page.request.post(`${url}/api/access`, { data: { code: "sesame" } });
  const scripts: Promise<number>[] = [];
  page.on("request", (request) => {
    if (!request.url().endsWith(".js")) return;
    scripts.push(request.sizes().then(({ responseBodySize }) => responseBodySize));
  });
  const response = await open(page, `${url}/marketing`);
  await expect(signal(page)).toBeVisible();
  expect(brotliCompressSync((await response?.body()) ?? "").length).toBeLessThanOrEqual(30_000);
  const scriptBytes = (await Promise.all(scripts)).reduce((sum, bytes) => sum + bytes);
  expect(scriptBytes).toBeLessThanOrEqual(120_000);
});

test("a live funnel shows every field of a trade with a source", async ({ page, ownFunnel }) => {
  const trades = [sampleTrade("NOSRC"), sampleTrade("TEST", { source: "Test filing 7" })];
  await unlock(page, await ownFunnel({ env, settings: liveSettings({ trades }) }));
  await expect(signal(page).locator("dd")).toHaveText([
    "A test senator",
    "Test Senate",
    "Dependent child",
    "Sale",
    "$1,001 - $15,000",
    "20 March 2026",
    "1 April 2026",
    /^\+12\.5%\d$/,
    /^−3%\d$/,
  ]);
  await expect(signal(page)).toContainText(
    /BondTEST Test <b>Mining<\/b>.*12 days later.*Sold in two orders.*Before Trade100After Trade112\.5.*Past performance/,
  );
  await expect(signal(page)).not.toContainText(/example/i);
  await expect(page.locator("footer")).toContainText("Test filing 7");
  await expect(page.getByRole("link", { name: "Get More Signals" })).toBeVisible();
});

test.describe("without scripts", () => {
  test.use({ javaScriptEnabled: false, reducedMotion: "reduce" });

  test("the gate answers, and the offer shows every signal", async ({ page, ownFunnel }) => {
    const { url } = await ownFunnel({ env });
    await page.goto(`${url}/marketing`);
    await enter(page, "wrong");
    await expect(page.locator("form")).toContainText("You have 4 attempts remaining.");
    await enter(page, "sesame");
    await expect(page.getByText("Authentication successful")).toBeVisible();
    await page.goto(`${url}/marketing`);
    await expect(signal(page)).toHaveCount(3);
  });
});
