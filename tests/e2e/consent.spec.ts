import { brotliCompressSync } from "node:zlib";
import { type Funnel, startFunnel } from "../support/funnel-process";
import { expectAccessible, expectNoSidewaysScroll } from "./accessibility";
import { expect, hydrated, open, test } from "./fixtures";
import { advanceQuiz, button } from "./flow-steps";
import { fillLead, submitButton, submitLead, toast } from "./lead-form";
import { pixelIds, tracked, visitorAgent, watchPixels } from "./pixels";

test.use({ userAgent: visitorAgent });

let site: Funnel;
test.beforeAll(async () => {
  site = await startFunnel({ env: pixelIds });
});
test.afterAll(() => site.stop());

test("there is no banner where nothing needs consent", async ({ page }) => {
  await open(page, "/");
  await expect(page.locator("#cookies, [href='#cookies']")).toHaveCount(0);
});

for (const [path, refuse, accept] of [
  ["/capture-fb", "Weigeren", "Accepteren"],
  ["/join", "Refuse", "Accept"],
  ["/fr/waiting-list", "Refuser", "Accepter"],
  ["/de/waiting-list", "Ablehnen", "Akzeptieren"],
]) {
  test(`${path} asks with two equal buttons, clear of the form`, async ({ page }) => {
    const response = await open(page, site.url + path);
    const [no, yes] = await Promise.all(
      [refuse, accept].map((name) => button(page, name).boundingBox()),
    );
    expect({ ...no, x: 0 }).toEqual({ ...yes, x: 0 });
    expect(await button(page, refuse).getAttribute("class")).toBe(
      await button(page, accept).getAttribute("class"),
    );
    await expect(submitButton(page)).toBeInViewport({ ratio: 1 });
    const [banner, main] = await Promise.all(
      ["#cookies", "main"].map((part) => page.locator(part).boundingBox()),
    );
    expect(banner.y + banner.height).toBeLessThanOrEqual(main.y);
    expect(brotliCompressSync(await response.body()).length).toBeLessThanOrEqual(14_000);
    await page.setViewportSize({ width: 320, height: 568 });
    await expectNoSidewaysScroll(page);
    await expectAccessible(page);
  });
}

test("a short phone shows each signup button beside the banner, clear of a toast", async ({
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 560 });
  for (const path of ["/capture", "/capture-fb", "/join", "/de/waiting-list", "/start-ig"]) {
    await open(page, site.url + path);
    await expect(submitButton(page), path).toBeInViewport({ ratio: 1 });
  }
  await page.route("**/api/leads", (route) => route.abort());
  await fillLead(page, "Zoë", "zoe@example.com");
  await page.keyboard.press("Enter");
  await expect(toast(page)).toContainText("misgegaan");
  const [banner, notice, field] = await Promise.all(
    [page.locator("#cookies"), toast(page), page.getByLabel("Naam")].map((part) =>
      part.boundingBox(),
    ),
  );
  expect(notice.y).toBeGreaterThanOrEqual(banner.y + banner.height);
  expect(notice.y + notice.height).toBeLessThanOrEqual(field.y);
});

for (const [path, part] of [
  ["/#pricing", "#pricing"],
  ["/de#faq?utm_source=fb", "#faq"],
  ["/#hero", "header > div"],
]) {
  test(`arriving on ${path} shows the banner, above that part`, async ({ page }) => {
    await open(page, site.url + path);
    await expect(page.locator("#cookies button").last()).toBeInViewport({ ratio: 1 });
    await expect(page.locator(part)).toBeInViewport();
    const [banner, below] = await page.evaluate(
      (parts) => parts.map((one) => document.querySelector(one).getBoundingClientRect().toJSON()),
      ["#cookies", part],
    );
    expect(banner.bottom).toBeLessThanOrEqual(below.top);
    await page.locator("#cookies button").first().click();
    await expect(page.locator(part)).toBeInViewport();
  });
}

test("an older tab never brings back an earlier campaign", async ({ page, context, email }) => {
  await open(page, `${site.url}/capture?utm_campaign=eerst`);
  await open(await context.newPage(), `${site.url}/capture?utm_campaign=later`);
  await watchPixels(page);
  await button(page, "Accepteren").click();
  await page.goto(`${page.url()}#boven`);
  await page.reload();
  await hydrated(page);
  await submitLead(page, "Zoë", email);
  await expect
    .poll(async () => (await site.leads()).find((lead) => lead.email === email))
    .toMatchObject({ first_utm_campaign: "eerst", last_utm_campaign: "later" });
});

test("the choice can be changed from a footer, and withdrawing stops the pixels", async ({
  page,
  context,
  email,
}) => {
  const pixels = await watchPixels(page);
  const change = page.getByRole("contentinfo").getByRole("link", { name: "Cookiekeuze" });
  await page.goto(`${site.url}/bestaat-niet`);
  await change.click();
  await hydrated(page);
  await button(page, "Weigeren").click();

  await open(page, `${site.url}/capture?fbclid=abc`);
  await change.click();
  await expect(page.locator("#cookies")).toBeFocused();
  await button(page, "Accepteren").click();
  await expect.poll(() => tracked(pixels.meta)).toEqual([["PageView"]]);
  expect(pixels.meta).toContainEqual(["set", "autoConfig", false, "111"]);
  await expect.poll(() => pixels.tiktok).toContainEqual(["page"]);

  await change.click();
  await button(page, "Weigeren").click();
  await expect.poll(() => pixels.meta).toContainEqual(["consent", "revoke"]);
  await expect.poll(() => pixels.tiktok).toContainEqual(["revokeConsent"]);
  expect((await context.cookies()).filter(({ name }) => name.startsWith("_fb"))).toEqual([]);
  const before = pixels.outside.length;
  await submitLead(page, "Zoë", email);
  await expect(page).toHaveURL(`${site.url}/`);
  await hydrated(page);
  expect(pixels.outside).toHaveLength(before);
});

test("a blocked pixel costs no lead", async ({ page, email }) => {
  await page.route(/facebook|tiktok\.com|pixels-loaded/, (route) => route.abort());
  await open(page, `${site.url}/capture`);
  await button(page, "Accepteren").click();
  await submitLead(page, "Zoë", email);
  await expect(page).toHaveURL(`${site.url}/`);
  expect(await site.leads()).toContainEqual(
    expect.objectContaining({ email, ad_consent: "granted" }),
  );
});

for (const path of ["/challenge-fb", "/challenge"]) {
  test(`${path} tells Meta its steps only in the Facebook flow, and never an answer`, async ({
    page,
    email,
  }) => {
    const pixels = await watchPixels(page);
    await page.emulateMedia({ reducedMotion: "reduce" });
    await open(page, site.url + path);
    await button(page, "Accepteren").click();
    const stored = page.waitForResponse("**/api/leads");
    await submitLead(page, "Zoë Proef", email);
    const { id } = await (await stored).json();
    await button(page, "Meteen beginnen").click();
    await expect(page.getByRole("slider")).toBeVisible();
    const next = page.locator("main [type=submit]");
    for (let step = 0; step < 8; step++) await advanceQuiz(page, next);
    await page.getByRole("radio", { name: "Politicus" }).check();
    for (let step = 0; step < 2; step++) await advanceQuiz(page, next);
    await page.getByLabel("Bedrag in euro’s").fill("31337");
    await next.press("Enter");
    await expect
      .poll(() => tracked(pixels.meta).filter(([name]) => name === "PageView"))
      .toHaveLength(2);

    const steps = tracked(pixels.meta).filter(([name]) => name !== "PageView");
    const isFacebook = path === "/challenge-fb";
    expect(steps.filter(([name]) => name === "QuizProgress")).toHaveLength(isFacebook ? 13 : 0);
    const answered = [1, 2].flatMap((question_number) => [
      ["QuizQuestionSubmitted", { question_number }],
      ["QuizBonusSubmitted", { question_number }],
    ]);
    expect(steps.filter(([name]) => name !== "QuizProgress")).toEqual(
      isFacebook
        ? [
            ...answered,
            ["QuizComparisonSubmitted", {}],
            ["QuizInvestmentSubmitted", {}],
            ["Lead", {}, { eventID: id }],
          ]
        : [],
    );
    expect(pixels.outside.join()).not.toMatch(/31337|Politicus/);
  });
}

test("the survey tells Meta each question and one Lead, and never an answer", async ({ page }) => {
  const pixels = await watchPixels(page);
  await open(page, `${site.url}/questionnaire-fb`);
  await button(page, "Accepteren").click();
  for (let question = 0; question < 4; question++) {
    await page.getByRole("radio").first().check();
    await button(page, "Volgende").press("Enter");
  }
  await page.getByRole("textbox").fill("geheim");
  await button(page, "Voltooi").click();

  const questions = ["frustration", "impactAnswer", "strategy", "experience", "goals"];
  await expect
    .poll(() => tracked(pixels.meta).filter(([name]) => name !== "PageView"))
    .toEqual([
      ...questions.flatMap((question_id, index) => [
        [
          "SurveyQuestionAnswered",
          {
            question_id,
            question_number: index + 1,
            answer_type: index < 4 ? "radio" : "textarea",
          },
        ],
        ["SurveyProgress", { question_number: index + 1, total_questions: 5 }],
      ]),
    ]);

  await page.waitForURL("**/welcome*");
  await hydrated(page);
  const stored = page.waitForResponse("**/api/leads");
  await submitLead(page, "Zoë Proef", "survey-first@example.com");
  const { id } = await (await stored).json();
  await expect
    .poll(() => tracked(pixels.meta).filter(([name]) => name === "Lead"))
    .toEqual(["submitted", "completed"].map((status) => ["Lead", { status }, { eventID: id }]));
  expect(pixels.outside.join()).not.toContain("geheim");
});

test("counting can be put behind consent too", async ({ page, context, ownFunnel }) => {
  const { url } = await ownFunnel({ settings: { tracking: { countingNeedsConsent: true } } });
  const posted: string[] = [];
  page.on(
    "request",
    (request) => request.url().endsWith("/api/events") && posted.push(request.postData()),
  );
  await open(page, `${url}/capture?utm_campaign=a`);
  await submitButton(page).click();
  expect([
    ...posted,
    ...(await context.cookies()),
    ...(await page.evaluate(() => Object.keys(localStorage))),
  ]).toEqual([]);

  await button(page, "Accepteren").click();
  await expect.poll(() => posted.join()).toMatch(/"utm_campaign":"a".*"page_view"/);
});
