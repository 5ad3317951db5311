import { devices } from "@playwright/test";
import { openSignedIn } from "./dashboard";
import { password } from "./dashboard-history";
import { expect, hydrated, open, test } from "./fixtures";

test.use({ userAgent: devices["Pixel 7"].userAgent });

test("an ad counts once its page is shown, and outlasts the checkout and a broken ad", async ({
  page,
  ownFunnel,
}) => {
  const plans = { monthly: { checkout: "https://kassa.example/maand" } };
  const funnel = await ownFunnel({
    settings: { markets: { nl: { plans } } },
    env: { ADMIN_PASSWORD: password },
  });
  const lastTouch = () => page.evaluate(() => JSON.parse(localStorage.getItem("last_touch")));

  // Chromium prerenders nothing while it is driven, so the page is told that it does.
  await page.addInitScript(() => {
    if (location.hash) Object.defineProperty(document, "prerendering", { value: true });
  });
  await page.goto(`${funnel.url}/capture#top?UTM_SOURCE=fb&amp;utm_campaign=herfst%2520actie`, {
    waitUntil: "networkidle",
  });
  expect(await page.evaluate(() => localStorage.length)).toBe(0);
  await page.evaluate(() => document.dispatchEvent(new Event("prerenderingchange")));
  await hydrated(page);
  const ad = { source: "facebook", utm_campaign: "herfst actie" };
  await expect.poll(lastTouch).toMatchObject(ad);

  await page.goto(`${funnel.url}/offer`, { referer: "https://kassa.example/" });
  await hydrated(page);
  await open(page, `${funnel.url}/capture?utm_source=fb&utm_campaign={{campaign.name}}`);
  expect(await lastTouch()).toMatchObject(ad);

  await openSignedIn(page, funnel, "/admin");
  await expect(async () => {
    await page.reload();
    await expect(page.getByText("An ad is set up wrongly")).toContainText("{{campaign.name}}", {
      timeout: 1000,
    });
  }).toPass();
  await expect(page.getByRole("link", { name: "herfst actie" })).toBeVisible();
});
