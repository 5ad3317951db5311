import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { stringify } from "yaml";
import { temporaryFolder } from "../support/funnel-process";
import { liveSettings } from "../support/live-settings";
import { expectAccessible } from "./accessibility";
import { expect, hydrated, open, test } from "./fixtures";

const endsAt = "31-12-2031 18:00";
const rising = { monthly: { price: "39,95", next: 64, endsAt }, holiday: { endsAt } };

/** A live funnel whose clock can be set, some time before its deadline. */
async function nearDeadline(ownFunnel, secondsBefore: number) {
  const clock = join(temporaryFolder(), "clock");
  const moveTo = (seconds: number) =>
    writeFileSync(clock, String(Date.parse("2031-12-31T17:00Z") + seconds * 1000 - Date.now()));
  moveTo(-secondsBefore);
  const funnel = await ownFunnel({
    settings: liveSettings({ markets: { nl: { plans: rising } } }),
    env: {
      CLOCK_FILE: clock,
      NODE_OPTIONS: `--import=${new URL("../support/moved-clock.js", import.meta.url)}`,
    },
  });
  return { ...funnel, moveTo };
}

const returnToTab = (page) =>
  page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));

test("an open page changes at the deadline, also on a phone whose clock is wrong", async ({
  page,
  ownFunnel,
}) => {
  const { url, moveTo } = await nearDeadline(ownFunnel, 3600);
  await page.clock.install({ time: Date.parse("2026-01-01") });
  await open(page, `${url}/offer`);
  await expect(page.getByRole("link", { name: /Start voor €\s39,95/ })).toBeVisible();
  moveTo(1);
  await page.clock.fastForward(60_000);
  await expect(page.getByRole("link", { name: /Start voor €\s64/ })).toBeVisible();
});

test("returning to a tab shows a closed offer, and a changed price waits for what is being typed", async ({
  page,
  ownFunnel,
}) => {
  const { url, dir, moveTo } = await nearDeadline(ownFunnel, 3600);
  await open(page, `${url}/vakantiegeld`);
  moveTo(1);
  await returnToTab(page);
  await expect(page.locator("#hero")).toContainText("Gesloten");

  await open(page, `${url}/capture`);
  await page.getByLabel("Voornaam").fill("Zoë");
  const plans = { ...rising, trial: { price: 61 } };
  writeFileSync(join(dir, "funnel.yaml"), stringify(liveSettings({ markets: { nl: { plans } } })));
  await expect.poll(async () => (await page.request.get(`${url}/capture`)).text()).toMatch(/€\s61/);
  await Promise.all([page.waitForResponse(/api\/offers/), returnToTab(page)]);
  await page.getByLabel("E-mailadres").focus();
  await expect(page.getByLabel("Voornaam")).toHaveValue("Zoë");
  await page.getByLabel("Voornaam").clear();
  await returnToTab(page);
  await expect(page.locator("main")).toContainText(/€\s61/);
});

test("a tap on an outdated price is told the new one before the checkout", async ({
  page,
  ownFunnel,
}) => {
  const { url, moveTo } = await nearDeadline(ownFunnel, 3600);
  await page.route("**/api/offers*", (route) => route.abort());
  await open(page, `${url}/offer`);
  moveTo(1);
  await page.getByRole("link", { name: /Start voor €\s39,95/ }).click();
  await expect(page.getByRole("heading", { name: "De prijs is gewijzigd" })).toBeVisible();
  await expect(page.locator("main")).toContainText(/€\s64/);
  await expectAccessible(page);
  const onward = await page
    .getByRole("link", { name: "Verder met deze prijs" })
    .getAttribute("href");
  const checkout = await page.request.get(url + onward, { maxRedirects: 0 });
  expect(checkout.headers().location).toBe("https://pay.test/nl/monthly/next");
});

for (const [path, keepsCookies, button] of [
  ["/capture", true, "Start 7 dagen gratis"],
  ["/join", false, "Start 7 days free"],
] as const) {
  test(`the trial that ${path} promises is on the next page's first screen`, async ({
    page,
    email,
    problems,
  }) => {
    if (!keepsCookies)
      await page.addInitScript(() =>
        Object.defineProperty(document, "cookie", { get: () => "", set() {} }),
      );
    await open(page, path);
    await page.getByRole("textbox").first().fill("Zoë");
    await page.getByRole("textbox").nth(1).fill(email);
    await page.locator("form [type=submit]").click();
    await expect(page.locator("#hero").getByRole("link", { name: button })).toBeInViewport({
      ratio: 1,
    });
    await hydrated(page);
    await expect(page.getByRole("article").getByRole("link", { name: button })).toHaveAttribute(
      "href",
      /^\/go\/trial/,
    );
    await expectAccessible(page);
    expect(problems).toEqual([]);
  });
}

test("a cache that keeps serving an outdated page does not keep it reloading", async ({
  page,
  ownFunnel,
}) => {
  const { url, moveTo } = await nearDeadline(ownFunnel, 3600);
  const body = await (await page.request.get(`${url}/offer`)).text();
  let loads = 0;
  await page.route(`${url}/offer`, (route) => {
    loads++;
    return route.fulfill({ body, contentType: "text/html" });
  });
  await open(page, `${url}/offer`);
  moveTo(1);
  await Promise.all([page.waitForEvent("load"), returnToTab(page)]);
  await hydrated(page);
  for (let visit = 0; visit < 3; visit++) {
    await Promise.all([page.waitForResponse(/api\/offers/), returnToTab(page)]);
  }
  expect(loads).toBe(2);
});
