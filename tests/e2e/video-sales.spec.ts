import type { Page } from "@playwright/test";
import { liveSettings } from "../support/live-settings";
import { startReceiver } from "../support/receiver";
import { expectAccessible, expectNoSidewaysScroll } from "./accessibility";
import { expect, hydrated, open, test } from "./fixtures";
import { openPaused, pass } from "./landing-page";
import { playTo, silence, standInForOtherHosts } from "./video-players";

const play = (page: Page) => page.getByRole("button", { name: "Speel de uitleg af" }).click();
const join = (page: Page) => page.getByRole("link", { name: "Word lid" }).first();

async function expectProgress(page: Page, percent: number, lock: "locked" | "open") {
  await expect(page.getByRole("progressbar")).toHaveAttribute("aria-valuenow", `${percent}`);
  const locked = lock === "locked";
  await expect(page.locator("#video-progress .lucide-lock")).toHaveCount(locked ? 1 : 0);
  await expect(page.locator("#video-progress [aria-live]")).toHaveText(locked ? /80%/ : /klaar/);
  await expect(page.locator("#dual-offer article")).toHaveCount(locked ? 0 : 2);
}

test("the slides open the offer at 80, and it is still open after a reload", async ({
  page,
  problems,
}) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await openPaused(page, "/vsl");
  await pass(page, 60_000);
  await expectProgress(page, 0, "locked");
  await play(page);
  await pass(page, 27_750);
  await expectProgress(page, 79, "locked");
  await pass(page, 250);
  await expectProgress(page, 80, "open");

  await page.clock.resume();
  await page.reload();
  await hydrated(page);
  await expectProgress(page, 0, "open");
  await expectNoSidewaysScroll(page);
  await expectAccessible(page);
  await join(page).click();
  await expect(page.locator("#dual-offer h2")).toBeInViewport();
  await page.reload();
  await hydrated(page);
  await expect(page.locator("#dual-offer h2")).toBeInViewport();
  await expect(page.locator("#vsl-monthly")).toHaveAttribute("href", /^\/go\/monthly/);
  await page.locator("#vsl-lifetime").click();
  await expect(page).toHaveURL(/\/go\/lifetime/);
  expect(problems).toEqual([]);
});

for (const [name, vsl] of [
  ["YouTube", "https://youtu.be/abcDEF_12-3"],
  ["Vimeo", "https://vimeo.com/123456"],
] as const) {
  test(`${name}'s player drives the lock`, async ({ page, ownFunnel, problems }) => {
    const { url } = await ownFunnel({ settings: { videos: { vsl } } });
    const asked = await standInForOtherHosts(page, url);
    await open(page, `${url}/vsl`);
    await expect(page.getByText(`de speler van ${name}`)).toBeVisible();
    expect(asked).toEqual([]);
    await play(page);
    await playTo(page, 159);
    await expectProgress(page, 79, "locked");
    await playTo(page, 160);
    await expectProgress(page, 80, "open");
    await playTo(page, 20);
    await expectProgress(page, 10, "open");
    expect(asked).toHaveLength(1);
    expect(problems).toEqual([]);
  });
}

test("only the player's own frame, on its own host, is believed", async ({ page, ownFunnel }) => {
  const videos = { vsl: "https://vimeo.com/123456", main: "https://youtu.be/abcDEF_12-3" };
  const { url } = await ownFunnel({ settings: { videos } });
  await standInForOtherHosts(page, url);
  await open(page, `${url}/vsl`);
  await play(page);
  await playTo(page, 20);
  await expectProgress(page, 10, "locked");

  for (const [where, src] of [
    ["second frame", "https://player.vimeo.com/video/7"],
    ["same frame", "https://www.youtube-nocookie.com/embed/abcDEF_12-3"],
  ] as const) {
    const loaded = page.waitForEvent("framenavigated", (frame) => frame.url() === src);
    await page.evaluate(
      ([where, src]) => {
        const own = where === "same frame" && document.querySelector("iframe");
        (own || document.body.appendChild(document.createElement("iframe"))).src = src;
        addEventListener("message", ({ data }) => {
          if (data.data?.percent === 1) document.body.dataset.heard = where;
        });
      },
      [where, src] as const,
    );
    await (await loaded).evaluate(() =>
      parent.postMessage({ event: "timeupdate", data: { percent: 1 } }, "*"),
    );
    await expect(page.locator("body")).toHaveAttribute("data-heard", where);
    await expectProgress(page, 10, "locked");
  }
});

test("an own file plays to its end and opens the offer, also without storage", async ({
  page,
  ownFunnel,
}) => {
  const host = await startReceiver();
  host.respondWith((_, response) => {
    response.writeHead(200, { "content-type": "audio/wav" }).end(silence(2));
    return "hang";
  });
  try {
    const { url } = await ownFunnel({ settings: { videos: { vsl: host.url } } });
    await page.addInitScript(() => Object.defineProperty(window, "localStorage", { value: null }));
    await open(page, `${url}/vsl`);
    await expectProgress(page, 0, "locked");
    expect(host.requests).toEqual([]);
    await play(page);
    await expectProgress(page, 100, "open");
  } finally {
    await host.close();
  }
});

test("the comparison needs a source for both returns when live", async ({ page, ownFunnel }) => {
  const return2024 = { source: "Register A" };
  const half = await ownFunnel({ settings: liveSettings({ claims: { return2024 } }) });
  await open(page, `${half.url}/vsl`);
  await expect(page.locator("#benefits h3")).toHaveCount(5);
  await expect(page.locator("#returns, #testimonials, main :is(p, li):empty")).toHaveCount(0);

  const claims = { return2024, market2024: { value: 10, source: "Register B" } };
  const whole = await ownFunnel({ settings: liveSettings({ claims }) });
  await open(page, `${whole.url}/vsl`);
  await expect(page.locator("#returns")).toContainText(/10%.*€\s11\.000.*84%.*€\s18\.400/);
});

test.describe("without scripts", () => {
  test.use({ javaScriptEnabled: false });

  test("'Word lid' leads to the plans", async ({ page }) => {
    await page.goto("/vsl");
    await join(page).click();
    await expect(page).toHaveURL("/offer");
  });

  test("'Word lid' leads to the checkout when /offer is off", async ({ page, ownFunnel }) => {
    const { url } = await ownFunnel({ settings: { pagesOff: ["/offer"] } });
    await page.goto(`${url}/vsl`);
    await join(page).click();
    await expect(page).toHaveURL(/\/go\/monthly/);
  });
});
