import { builtSite } from "../support/built-site";
import { type Funnel, startFunnel } from "../support/funnel-process";
import { liveSettings } from "../support/live-settings";
import { withProofAndPlans } from "../support/proof";
import { expectAccessible } from "./accessibility";
import { expect, open, test } from "./fixtures";

let funnel: Funnel;
test.beforeAll(async () => {
  funnel = await startFunnel({ settings: liveSettings(withProofAndPlans()) });
});
test.afterAll(() => funnel.stop());

test.describe("without scripts", () => {
  test.use({ javaScriptEnabled: false });

  test("the picker's one button follows each of four plans", async ({ page }) => {
    await page.goto(`${funnel.url}/offer`);
    const button = page.locator("#plans").getByRole("link");
    for (const [name, id] of [
      ["Jaarlijks", "yearly"],
      ["Levenslang", "lifetime"],
      ["Per kwartaal", "quarterly"],
    ]) {
      await page.locator("#plans").getByText(name, { exact: true }).click();
      await expect(button).toHaveAttribute("href", new RegExp(`^/go/${id}\\?`));
    }
    await expect(page.getByText("Wordt elk kwartaal verlengd")).toBeVisible();
    await page.keyboard.press("Tab");
    await expect(button).toBeFocused();
  });
});

test("proof leaves each capture page's form above the fold", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  for (const { path } of builtSite.pages.filter(({ sections }) => sections[0].type === "capture")) {
    await open(page, funnel.url + path);
    await expect(page.locator("#proof")).toContainText("NORD");
    await expect(page.locator("form [type=submit]"), path).toBeInViewport({ ratio: 1 });
  }
});

for (const path of ["/", "/capture", "/offer"]) {
  test(`${path} is accessible with proof and own plans`, async ({ page }) => {
    await page.setViewportSize({ width: 360, height: 640 });
    await open(page, funnel.url + path);
    await expectAccessible(page);
  });
}

test("a plan is a purchase on the thank-you page, even with an id like a trial's", async ({
  page,
  ownFunnel,
}) => {
  const plans = { "trial-pack": { interval: "once", price: 19 } };
  const { url } = await ownFunnel({ settings: { markets: { nl: { plans } } } });
  await open(page, `${url}/go/trial-pack`);
  const purchase = page.waitForRequest((request) => /"purchase"/.test(request.postData() ?? ""));
  await page.locator("main .button-primary").click();
  expect((await (await purchase).response())?.ok()).toBe(true);
});
