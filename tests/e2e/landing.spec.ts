import type { Page } from "@playwright/test";
import { expect, open, test } from "./fixtures";
import { openPaused, pass, scrollToY } from "./landing-page";

const headings = (page: Page) => page.locator("main h2");
const topOf = (page: Page, selector: string) =>
  page.locator(selector).evaluate((element) => element.getBoundingClientRect().top);
const expectAtTop = (page: Page, selector: string) =>
  expect.poll(async () => Math.abs(await topOf(page, selector))).toBeLessThan(1);

test("the brand name stays on one line on the narrowest phone", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await open(page, "/");
  const { height } = await page.locator("header a[translate=no]").boundingBox();
  expect(height).toBeLessThan(30);
});

test("the sections of / come in order", async ({ page }) => {
  await open(page, "/");
  await expect(headings(page)).toHaveText([
    /Vier stappen/,
    /hele idee/,
    "Waarom Dit Werkt",
    /uitschieters/,
    /Geen geruchten/,
    /Vandaag lid/,
    /dossier/,
    /Kies wat/,
    /Goed om te weten/,
  ]);
  const performers = page.getByRole("listitem").filter({ hasText: "zijn geworden" });
  await expect(performers).toHaveText([/\+71%.*1\.710/, /\+149%.*2\.490/, /\+142,3%.*2\.423/]);
});

test("/en has its own order, six questions and a way to support", async ({ page }) => {
  await open(page, "/en");
  await expect(headings(page)).toHaveText([
    /Why this works/,
    /standouts/,
    /Signed forms/,
    /Join today/,
    /Four steps/,
    /Choose your plan/,
    /Before you join/,
  ]);
  await expect(page.locator("#faq details")).toHaveCount(6);
  await page.getByRole("link", { name: "Contact us" }).click();
  await expect(page).toHaveURL("/en/support");
});

test.describe("anchors", () => {
  for (const [path, button, anchor] of [
    ["/", "Bekijk de prijzen", "#pricing"],
    ["/en", "See the plans", "#checkout"],
  ] as const) {
    test(`the hero of ${path} scrolls to ${anchor}, and Back returns`, async ({
      page,
      problems,
    }) => {
      await open(page, path);
      await page.getByRole("link", { name: button }).click();
      await expectAtTop(page, anchor);
      await page.goBack();
      await expect(page.getByRole("link", { name: button })).toBeInViewport();
      await page.getByRole("link", { name: button }).click();
      await expectAtTop(page, anchor);
      expect(problems).toEqual([]);
    });
  }

  for (const address of ["/#pricing", "/?fbclid=a#pricing", "/#pricing?utm_source=fb&fbclid=a"]) {
    test(`${address} opens at the prices`, async ({ page }) => {
      await open(page, address);
      await expectAtTop(page, "#pricing");
    });
  }

  test("a changed hash is followed, also with ad parameters after it", async ({ page }) => {
    await open(page, "/");
    await page.evaluate(() => location.assign("#faq&ttclid=a"));
    await expect(page.locator("#faq h2")).toBeInViewport();
    await page.evaluate(() => location.assign("#cases"));
    await expect(page.locator("#cases h2")).toBeInViewport();
  });
});

test.describe("the sticky call to action", () => {
  const sticky = (page: Page) => page.getByRole("link", { name: "Word lid" });

  test("appears after 300 px, on screens under 768 px", async ({ page }) => {
    await open(page, "/");
    await scrollToY(page, 300);
    await expect(sticky(page)).toBeHidden();
    await scrollToY(page, 301);
    await expect(sticky(page)).toBeInViewport({ ratio: 1 });
    await page.setViewportSize({ width: 768, height: 640 });
    await expect(sticky(page)).toBeHidden();
    await page.setViewportSize({ width: 767, height: 640 });
    await sticky(page).click();
    await expectAtTop(page, "#pricing");
    await expect(sticky(page)).toBeHidden();
  });

  test("covers no button and no link of the footer", async ({ page }) => {
    await page.emulateMedia({ reducedMotion: "reduce" });
    await open(page, "/");
    const controls = await page.locator("section button:visible, #pricing a, footer a").all();
    expect(controls.length).toBeGreaterThan(10);
    for (const control of controls) {
      const bottom = await control.evaluate(
        (element) => element.getBoundingClientRect().bottom + scrollY,
      );
      await scrollToY(page, 1);
      await scrollToY(page, bottom - 640);
      const isOnTop = () =>
        control.evaluate((element) => {
          const { x, y, width, height } = element.getBoundingClientRect();
          return element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
        });
      await expect.poll(isOnTop).toBe(true);
    }
  });
});

test("the timeline's line follows the scroll, and a step fades in when half visible", async ({
  page,
}) => {
  await open(page, "/");
  const step = page.getByRole("listitem").filter({ hasText: "De melding verschijnt" });
  const line = () =>
    step
      .locator("..")
      .evaluate(
        (list) => Number.parseFloat(getComputedStyle(list, "::after").height) / list.clientHeight,
      );
  const box = await step.boundingBox();
  const halfVisibleAt = (box?.y ?? 0) + (box?.height ?? 0) / 2 - 640;
  expect(await line()).toBe(0);

  await scrollToY(page, halfVisibleAt - 5);
  await expect(step).toHaveCSS("opacity", "0");
  await scrollToY(page, halfVisibleAt + 5);
  await expect(step).toHaveCSS("opacity", "1");
  expect(await line()).toBeGreaterThan(0);
  expect(await line()).toBeLessThan(0.5);

  await scrollToY(page, halfVisibleAt + 1000);
  expect(await line()).toBeCloseTo(1);
  await scrollToY(page, 0);
  expect(await line()).toBe(0);
  await expect(step).toHaveCSS("opacity", "1");
});

test.describe("the case carousel", () => {
  const button = (page: Page, name: string) => page.locator("#cases").getByRole("button", { name });
  async function expectSlide(page: Page, n: number) {
    await expect(button(page, `Toon ${n} van 3`)).toHaveAttribute("aria-current", "true");
    const slide = page.locator("#cases article").nth(n - 1);
    await expect.poll(async () => Math.round((await slide.boundingBox())?.x ?? 0)).toBe(21);
  }

  test("advances every 8 s and wraps round", async ({ page }) => {
    await openPaused(page, "/");
    for (const [from, to] of [
      [1, 2],
      [2, 3],
      [3, 1],
    ] as const) {
      await pass(page, 7999);
      await expectSlide(page, from);
      await pass(page, 1);
      await expectSlide(page, to);
    }
  });

  test("stops at its ends, jumps by dot and ignores a second tap within 150 ms", async ({
    page,
  }) => {
    await openPaused(page, "/");
    await expect(button(page, "Vorige")).toBeDisabled();
    await button(page, "Volgende").click();
    await pass(page, 149);
    await button(page, "Volgende").click();
    await expectSlide(page, 2);
    await pass(page, 1);
    await button(page, "Volgende").click();
    await expectSlide(page, 3);
    await expect(button(page, "Volgende")).toBeDisabled();
    await pass(page, 150);
    await button(page, "Toon 1 van 3").click();
    await expectSlide(page, 1);
  });
});

for (const javaScriptEnabled of [true, false]) {
  test.describe(javaScriptEnabled ? "with scripts" : "without scripts", () => {
    test.use({ javaScriptEnabled, contextOptions: { reducedMotion: "reduce" } });

    test("one answer is open at a time, and it can be closed", async ({ page }) => {
      await page.goto("/");
      const answers = page.locator("#faq details p:visible");
      await page.getByText("Is dit legaal?").click();
      await expect(answers).toHaveText([/volgens de wet/]);
      await page.getByText("Gaat de prijs omhoog?").click();
      await expect(answers).toHaveText([/€\s49 per maand.*€\s69/]);
      await page.getByText("Gaat de prijs omhoog?").click();
      await expect(answers).toHaveCount(0);
    });
  });
}

test.describe("without scripts", () => {
  test.use({ javaScriptEnabled: false });

  test("every step, slide and case can be read, and no dead control shows", async ({ page }) => {
    await page.goto("/");
    for (const item of await page.locator("main li").all()) {
      await expect(item).toBeVisible();
      await expect(item).toHaveCSS("opacity", "1");
    }
    expect(await topOf(page, "h3:text('En dan beslis jij')")).toBeGreaterThan(
      await topOf(page, "h3:text('Wij lezen ze allemaal')"),
    );
    await expect(page.getByRole("img", { name: /^Lijntekening/ })).toHaveCount(3);
    await expect(page.getByRole("button")).toHaveCount(0);
    await expect(page.getByRole("link", { name: "Afrekenen" })).toBeVisible();
  });
});
