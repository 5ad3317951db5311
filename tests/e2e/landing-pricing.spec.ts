import type { Page } from "@playwright/test";
import { liveSettings } from "../support/live-settings";
import { expectAccessible, expectNoSidewaysScroll } from "./accessibility";
import { expect, open, test } from "./fixtures";
import { openPaused, pass } from "./landing-page";

const hourMs = 3_600_000;
const plan = (page: Page, name: string) => page.getByRole("article", { name });
// The alert card quotes the quiz, whose source would add a footnote.
const withoutQuiz = {
  challenge: { source: undefined },
  pagesOff: ["/challenge", "/challenge-fb", "/challengefb"],
};
const live = (plans: object, more = {}) => ({
  settings: liveSettings({ ...withoutQuiz, markets: { nl: { plans } }, ...more }),
});

test("the Dutch card shows the catalogue and leads to each checkout", async ({ page }) => {
  await open(page, "/");
  await expect(plan(page, "Maandelijks")).toContainText(
    /-38%€\s49Was €\s79per maand, incl\. btw.*€\s69/,
  );
  await expect(plan(page, "Levenslang")).toContainText(/€\s499eenmalig, incl\. btw/);
  await expect(page.getByRole("link", { name: /PayPal/ })).toHaveCount(0);
  await page.getByRole("link", { name: "Afrekenen" }).click();
  await expect(page).toHaveURL("/go/monthly");
  await page.goBack();
  await page.getByRole("link", { name: "Kies levenslang" }).click();
  await expect(page).toHaveURL("/go/lifetime");
});

test("the English card adds VAT, and offers PayPal where a plan has a link", async ({
  page,
  ownFunnel,
  receiver,
}) => {
  const { origin } = new URL(receiver.url);
  const monthly = { checkout: `${origin}/card`, paypal: `${origin}/paypal` };
  const { url } = await ownFunnel({ settings: { markets: { en: { plans: { monthly } } } } });
  await open(page, `${url}/en`);
  await expect(plan(page, "Monthly")).toContainText(
    /LIMITED OFFER.*-25%€59.*Ex\. VAT \(€71\.39 incl\. VAT\)/,
  );
  await expect(plan(page, "Lifetime").getByRole("link")).toHaveCount(1);

  for (const [link, target] of [
    [page.locator("#cta-access"), monthly.checkout],
    [page.getByRole("link", { name: "Pay with PayPal" }), monthly.paypal],
  ] as const) {
    const reply = await page.request.get(url + (await link.getAttribute("href")), {
      maxRedirects: 0,
    });
    expect(reply.headers().location).toContain(target);
  }
});

test.describe("in a preview", () => {
  for (const [random, waitMs] of [
    [0, 20_000],
    [0.999999, 60_000],
  ] as const) {
    test(`a spot goes after ${waitMs / 1000} s when chance gives ${random}, down to 2`, async ({
      page,
    }) => {
      await openPaused(page, "/");
      const counter = page.getByText(/^Nog \d+ plekken$/).first();
      await expect(counter).toHaveText("Nog 25 plekken");
      await page.evaluate(
        (random) => Object.assign(Math, { random: () => random }) && null,
        random,
      );
      const skip = async (ms: number) => {
        await page.clock.fastForward(ms);
        await pass(page, 1);
      };
      await skip(60_000);
      await skip(waitMs - 100);
      await expect(counter).toHaveText("Nog 24 plekken");
      await skip(100);
      await expect(counter).toHaveText("Nog 23 plekken");
      for (let drop = 0; drop < 25; drop++) await skip(waitMs);
      await expect(counter).toHaveText("Nog 2 plekken");
      await expect(page.locator("#pricing")).toContainText(
        "75 van de 100 plekken bezetNog 25 plekken",
      );
    });
  }

  test("the countdown runs from 24 hours and stops at zero, without moving", async ({
    page,
    problems,
  }) => {
    await openPaused(page, "/");
    const timer = page.getByRole("timer");
    await expect(timer).toHaveText("24uur:00min:00sec");
    const before = await timer.boundingBox();
    await pass(page, 1000);
    await expect(timer).toHaveText("23uur:59min:59sec");
    await page.evaluate(() => location.assign("#pricing"));
    await page.clock.fastForward(23 * hourMs);
    await expect(timer).toHaveText("00uur:59min:59sec");
    await page.clock.fastForward(2 * hourMs);
    await pass(page, 5000, 1000);
    await expect(timer).toHaveText("00uur:00min:00sec");
    expect((await timer.boundingBox())?.width).toBe(before?.width);
    expect(problems).toEqual([]);
  });
});

test.describe("on a live funnel", () => {
  test("nothing simulated or unsourced shows", async ({ page, ownFunnel, problems }) => {
    const { url } = await ownFunnel(live({}));
    for (const path of ["/", "/en"]) {
      await open(page, url + path);
      await expect(page.getByRole("timer")).toHaveCount(0);
      await expect(page.locator("body")).not.toContainText(
        /plekken|spots|LIMITED|Tijdelijk|%|90.000|€\s?[67]9|uitschieters|standouts|dossier|\{/,
      );
      await expect(page.locator("main :is(p, h2, h3, li):empty")).toHaveCount(0);
    }
    expect(problems).toEqual([]);
  });

  test("the countdown runs to the real deadline, and sourced claims show", async ({
    page,
    ownFunnel,
    problems,
  }) => {
    const claims = {
      case2: { source: "Melding 12" },
      performer3: { source: "Melding 7", name: "A. Proef" },
    };
    const { url } = await ownFunnel(live({ monthly: { endsAt: "2099-03-10T12:00Z" } }, { claims }));
    await page.setViewportSize({ width: 320, height: 568 });
    await openPaused(page, url, Date.parse("2099-03-08T09:30Z"));
    await expect(page.getByRole("timer", { name: "Loopt af op 10 maart 2099" })).toHaveText(
      "02dagen:02uur:30min:00sec",
    );
    await expect(page.locator("#cases article")).toHaveText([/Een gemelde transactie.*\+45%2/]);
    await expect(page.getByRole("listitem").filter({ hasText: "zijn geworden" })).toHaveText([
      /A\. Proef.*\+142,3%1/,
    ]);
    await expect(page.locator("footer li")).toHaveText(["Melding 7", "Melding 12"]);
    await page.clock.resume();
    await expectNoSidewaysScroll(page);
    await expectAccessible(page);
    expect(problems).toEqual([]);
  });

  test("a plan that has closed is no longer offered", async ({ page, ownFunnel }) => {
    const { url } = await ownFunnel(live({ lifetime: { endsAt: "01-01-2020" } }));
    await open(page, url);
    await expect(page.locator("#pricing a")).toHaveText(["Afrekenen"]);
  });
});
