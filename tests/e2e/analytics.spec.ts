import type { Page } from "@playwright/test";
import { openDatabaseFile } from "../support/database-file";
import { expect, hydrated, open, test } from "./fixtures";
import { sessionOf } from "./flow-steps";
import { submitButton, submitLead, toast } from "./lead-form";

const kept = (page: Page, key = "analytics_events") =>
  page.evaluate((name) => JSON.parse(localStorage.getItem(name)), key);
const named = async (page: Page) =>
  (await kept(page))
    .filter(({ event }) => event !== "page_view")
    .map(({ event, data }) => [event, data]);

test("the browser keeps the last 100 events, and works out the rates from them", async ({
  page,
  email,
}) => {
  await open(page, "/capture?utm_source=ig&utm_content=film");
  expect(await kept(page)).toEqual([
    {
      event: "page_view",
      timestamp: expect.any(String),
      page: "/capture",
      session_id: await sessionOf(page),
      source: "instagram",
      utm_source: "ig",
      utm_medium: null,
      utm_campaign: null,
      utm_content: "film",
      utm_term: null,
      data: {},
    },
  ]);
  await page.route("**/api/leads", (route) => route.abort(), { times: 1 });
  await submitLead(page, "Zoë", email);
  await expect(toast(page)).not.toBeEmpty();
  await submitButton(page).click();
  await expect(page).toHaveURL("/");
  await hydrated(page);
  const hero = page.locator("#hero a.button");
  // The button leads to the promised trial, and this test stays here.
  await page.evaluate(() => addEventListener("click", (event) => event.preventDefault()));
  await hero.click();
  expect(await named(page)).toEqual([
    ["form_error", { message: "Er is iets misgegaan" }],
    ["form_submit", {}],
    ["cta_click", { section: "hero", target: "/go/trial" }],
  ]);
  expect(await kept(page, "analytics_rates")).toEqual({
    conversion_rate: 50,
    click_through_rate: 50,
  });

  await hero.evaluate((link) => Array.from({ length: 110 }, () => link.click()));
  expect((await kept(page)).map(({ event }) => event)).toEqual(Array(100).fill("cta_click"));
});

test("offer pages send their named events, and a direct thank-you is no purchase", async ({
  page,
}) => {
  for (const path of [
    "/bedankt",
    "/bedankt",
    "/vakantiegeld",
    "/bestdeal-a",
    "/offer?utm_source=tt",
  ])
    await open(page, path);
  await page.locator("#plans a[href^='/go/']:visible").first().click();
  await hydrated(page);
  expect(await named(page)).toEqual([
    ["thank_you_page_view", { page_url: expect.stringMatching(/\/bedankt$/) }],
    ["vakantiegeld_page_view", {}],
    ["lifetime_offer_page_view", {}],
    ["pageview", { page: "offer", source: "tiktok" }],
    ["cta_click", { section: "plans", target: "/go/monthly" }],
    ["offer_monthly_selected", {}],
  ]);
});

test("the thank-you page after a trial counts no purchase", async ({ page }) => {
  await open(page, "/go/trial");
  await open(page, "/bedankt");
  expect((await named(page)).map(([name]) => name)).toEqual(["thank_you_page_view"]);
});

test("the video page reports its progress, the dual offer and the choice", async ({ page }) => {
  await page.clock.install();
  await open(page, "/vsl");
  await page.locator("#training button:visible").first().click();
  await expect
    .poll(
      async () => {
        await page.clock.runFor(3000);
        return (await named(page)).some(([, data]) => data.video_progress === 100);
      },
      { intervals: [10] },
    )
    .toBe(true);
  await page.locator("#dual-offer a[href='/go/lifetime']").click();
  await hydrated(page);

  const events = await named(page);
  const progress = events
    .filter(([name]) => name === "video_progress")
    .map(([, data]) => data.video_progress);
  expect(progress).toEqual([0, 25, 50, 75, 100]);
  expect(events.filter(([name]) => name.startsWith("vsl_"))).toEqual([
    ["vsl_dual_offer_shown", { video_progress: expect.any(Number) }],
    ["vsl_offer_selected", { offer_type: "lifetime", video_progress: 100 }],
    ["vsl_lifetime_selected", { video_progress: 100 }],
  ]);
});

for (const [userAgent, is_bot] of [
  [
    "Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko) Mobile/15E148 Instagram 330.0.0",
    0,
  ],
  ["Mozilla/5.0 (compatible; Googlebot/2.1)", 1],
]) {
  test.describe(() => {
    test.use({ userAgent });
    test(`a page view reaches the database with is_bot ${is_bot}`, async ({ page, funnel }) => {
      await open(page, "/join?utm_source=fb&utm_campaign=kerst");
      const sessionId = await sessionOf(page);
      const database = openDatabaseFile(funnel);
      const stored = () =>
        database.prepare("select * from events where session_id = ?").all(sessionId);
      await expect
        .poll(stored)
        .toMatchObject([
          { name: "page_view", page: "/join", source: "facebook", utm_campaign: "kerst", is_bot },
        ]);
      database.close();
    });
  });
}
