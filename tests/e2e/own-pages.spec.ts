import { join } from "node:path";
import { ownPages } from "../../scripts/own-pages";
import { startFileHost } from "../support/file-host";
import { runCommand, startFunnel, temporaryFolder } from "../support/funnel-process";
import { liveSettings } from "../support/live-settings";
import { test as base, expect, hydrated, open } from "./fixtures";
import { button } from "./flow-steps";
import { deliveredLead, nameField, submitButton, submitLead } from "./lead-form";

const pages = {
  ...ownPages,
  "/veel-woorden": {
    from: "/capture",
    headline:
      "Eén senator haalde vorig jaar {return2024}, en jij kunt vanaf vandaag gratis meekijken",
  },
  "/twee-velden": {
    from: "/capture",
    fields: [
      { name: "phone", type: "phone", label: "Mobiel nummer" },
      { name: "level", type: "choice", label: "Ervaring", options: ["Weinig", "Veel"] },
    ],
  },
  "/alles": {
    from: "/capture",
    sections: ["capture", "picture-text", "points", "questions", "cases", "testimonials"].map(
      (type) => ({ type }),
    ),
  },
  "/en/go": { from: "/join", source: "summer", next: "/go/trial" },
  "/besloten": { from: "/marketing", headline: "For our readers" },
};

const test = base.extend({
  funnel: [
    async ({ receiver }, use) => {
      const env = { WEBHOOK_URL: receiver.url, ACCESS_CODE: "sesame" };
      const funnel = await startFunnel({ settings: { pages }, env });
      await use(funnel);
      await funnel.stop();
    },
    { scope: "worker" },
  ],
});

test.use({ viewport: { width: 360, height: 640 }, reducedMotion: "reduce" });

for (const path of ["/zomer", "/zomer-uitleg", "/veel-woorden", "/twee-velden", "/win", "/proef"]) {
  test(`${path} shows its fields and button without scrolling`, async ({ page }) => {
    await open(page, path);
    await expect(submitButton(page)).toBeInViewport({ ratio: 1 });
  });
}

test("a capture page with more sections looks as it would with every class", async ({ page }) => {
  const whole = /<style>(.*?)<\/style>/s.exec(await (await page.request.get("/")).text())[1];
  for (const width of [360, 1280]) {
    await page.setViewportSize({ width, height: 640 });
    await open(page, "/alles");
    await submitButton(page).click();
    await expect(nameField(page)).toHaveAttribute("aria-invalid", "true");
    const styles = () =>
      page.locator("main *").evaluateAll((elements) =>
        elements.map((element) => {
          const style = getComputedStyle(element);
          const names = Array.from(style).filter((name) => !name.startsWith("--"));
          return names.map((name) => style.getPropertyValue(name)).join();
        }),
      );
    await page.evaluate(() => document.fonts.ready);
    const own = await styles();
    await page.locator("head style").evaluate((style, css) => style.replaceChildren(css), whole);
    await expect.poll(styles).toEqual(own);
  }
});

for (const javaScriptEnabled of [true, false]) {
  test.describe(javaScriptEnabled ? "with scripts" : "without scripts", () => {
    test.use({ javaScriptEnabled });
    const visit = (page, path) => (javaScriptEnabled ? open(page, path) : page.goto(path));

    test("a form leads to a checkout in its own market", async ({ page, receiver, email }) => {
      await visit(page, "/en/go");
      await submitLead(page, "Zoë", email);
      await expect(page).toHaveURL(/\/go\/trial\?market=en/);
      await expect(page.getByText("7-day trial").first()).toBeVisible();
      expect(await deliveredLead(receiver, email)).toMatchObject({ source: "summer" });
    });

    test("a form on a long page takes a lead from the hero", async ({ page, receiver, email }) => {
      await visit(page, "/de/lang");
      await page.getByRole("link", { name: "Kostenlos anmelden" }).click();
      await expect(nameField(page)).toBeInViewport();
      await submitLead(page, "Zoë", email);
      await expect(page.getByText("Wir haben Ihre Angaben erhalten")).toBeInViewport();
      expect(await deliveredLead(receiver, email)).toMatchObject({ source: "de_lang" });
    });
  });
}

test("a copy of the challenge ends on its own completion", async ({ page, funnel, email }) => {
  await open(page, "/win");
  await submitLead(page, "Zoë Proef", email);
  await expect(page.getByText("10% voltooid", { exact: true })).toBeVisible();
  // From another page, where no countdown is saving its own step.
  await open(page, "/actievoorwaarden");
  await page.evaluate(() => {
    const saved = JSON.parse(localStorage.getItem("quiz"));
    localStorage.setItem(
      "quiz",
      JSON.stringify({
        ...saved,
        state: { ...saved.state, step: "investment", reached: "investment" },
      }),
    );
  });
  await open(page, "/win");
  await expect(page.getByText("98% voltooid", { exact: true })).toBeVisible();
  await page.getByRole("textbox").fill("500");
  await page.getByRole("textbox").press("Enter");
  await expect(page.locator("h1")).toHaveText("Je lot zit in de pot");
  await expect(page).toHaveURL("/win/completion");
  await expect(page.getByRole("textbox")).toHaveValue(
    new RegExp(`^${funnel.url}/challenge\\?ref=`),
  );
});

test("a copy of the questionnaire has its headline above the first question", async ({ page }) => {
  await open(page, "/vragen");
  await expect(page.locator("h1")).toHaveText("Past het bij jou?");
  await page.getByRole("radio").first().check();
  await button(page, "Volgende").press("Enter");
  await expect(page.getByText("Vraag 2 van 5")).toBeVisible();
  await expect(page.locator("h1")).toBeFocused();
});

test("a copy of the gated page opens with the code", async ({ page }) => {
  await open(page, "/besloten");
  await expect(page.locator("#pricing")).toHaveCount(0);
  await page.getByLabel("Access code").fill("sesame");
  await page.getByLabel("Access code").press("Enter");
  await expect(page.locator("#pricing")).toBeVisible();
  await expect(page).toHaveURL("/besloten");
  await expect(page.locator("h1")).toHaveText("For our readers");
});

test("an exported form hands its lead to the checkout", async ({ page, receiver, email }) => {
  const dir = temporaryFolder();
  const markets = { en: { plans: { trial: { checkout: "https://buy.stripe.com/trial" } } } };
  const settings = liveSettings({ pages, markets });
  const env = { WEBHOOK_URL: receiver.url };
  const { code, stderr } = await runCommand(["export", "site"], { dir, settings, env });
  expect(code, stderr).toBe(0);
  const host = await startFileHost(join(dir, "site"));
  await page.route("https://buy.stripe.com/**", (route) => route.fulfill({ body: "Checkout" }));
  await page.goto(`${host.url}/en/go`);
  await hydrated(page);
  await submitLead(page, "Zoë", email);
  await expect(page).toHaveURL((url) => url.searchParams.get("prefilled_email") === email);
  expect(await deliveredLead(receiver, email)).toMatchObject({ source: "summer" });
  host.close();
});
