import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, test } from "vitest";
import { type Funnel, startFunnel } from "../support/funnel-process";
import { type Receiver, startReceiver } from "../support/receiver";
import { hasWebKit, startWebKit, type WebKit } from "./webkit";

const width = 360;

test.runIf(process.env.REQUIRE_WEBKIT)("WebKit is installed", () => {
  expect(hasWebKit, "apt-get install webkit2gtk-driver xvfb").toBe(true);
});

describe.runIf(hasWebKit)("in WebKit, at a phone's width", () => {
  let webhook: Receiver;
  let checkout: Receiver;
  let funnel: Funnel;
  let browser: WebKit;

  beforeAll(async () => {
    [webhook, checkout] = await Promise.all([startReceiver(), startReceiver()]);
    checkout.respondWith({ status: 200, headers: { "Content-Type": "text/html" }, body: "Kassa" });
    const settings = {
      markets: { nl: { plans: { trial: { checkout: checkout.url } } } },
      tracking: { countingNeedsConsent: true },
    };
    funnel = await startFunnel({ settings, env: { WEBHOOK_URL: webhook.url } });
  });
  afterAll(() => Promise.all([funnel.stop(), webhook.close(), checkout.close()]));
  beforeEach(async () => {
    browser = await startWebKit({ width, height: 680 });
  });
  afterEach(() => browser.stop());

  /** Waits for a screen that says this and has its scripts, and checks that it fits. */
  async function expectScreen(name: string, words: string | RegExp) {
    const read = () =>
      // biome-ignore lint/performance/useDomNodeTextContent: only what is visible counts.
      "hydrated" in document.documentElement.dataset ? document.body.innerText : "";
    await expect.poll(() => browser.run(read)).toMatch(words);
    const isStill = () =>
      document
        .getAnimations()
        .every(
          ({ effect, playState }) =>
            playState !== "running" || effect.getComputedTiming().endTime > 1000,
        );
    await expect.poll(() => browser.run(isStill)).toBe(true);
    await browser.screenshot(name);
    const widths = await browser.run(() => [innerWidth, document.documentElement.scrollWidth]);
    expect(widths, name).toEqual([width, width]);
    expect(await browser.errors(), name).toEqual([]);
  }

  const delivered = async (wanted: (body) => boolean) =>
    (await webhook.waitFor(({ body }) => wanted(body)))[0].body;

  test("a visitor from an ad signs up and reaches the checkout of the promised trial", async () => {
    await browser.open(`${funnel.url}/capture?utm_source=instagram&utm_campaign=herfst`);
    await expectScreen("capture", "Exclusieve Toegang");
    await browser.click("Accepteren");
    await browser.type("Voornaam", "Zoë");
    await browser.type("E-mailadres", "zoe@example.com");
    await browser.click("Mail mij ook");
    await browser.click("Ga naar De Wolf van Washington");

    const { firstName, meta } = await delivered(({ email }) => email === "zoe@example.com");
    expect(firstName).toBe("Zoë");
    expect(meta.consent.marketing).toBe(true);
    await expectScreen("landing", /Zie wat\s+Washington/);
    await browser.click("7 dagen gratis");
    await expect.poll(browser.address).toContain(checkout.url);
    expect(await funnel.leads()).toContainEqual(
      expect.objectContaining({ email: "zoe@example.com", last_utm_campaign: "herfst" }),
    );
    await browser.back();
    await expectScreen("back-from-checkout", /Zie wat\s+Washington/);
  });

  test("an error in a page would be noticed", async () => {
    await browser.open(`${funnel.url}/capture`);
    await browser.errors();
    await browser.run(() => setTimeout(() => JSON.parse("Proef")));
    await expect.poll(browser.errors).toEqual([expect.any(String)]);
  });

  test("a link to the prices shows the consent banner above them", async () => {
    await browser.open(`${funnel.url}/#pricing`);
    await expectScreen("pricing", "Kies wat bij je past");
    const tops = () =>
      ["cookies", "pricing"].map((id) => document.getElementById(id).getBoundingClientRect().top);
    const [banner, prices] = await browser.run(tops);
    expect(Math.abs(banner)).toBeLessThan(8);
    expect(prices).toBeGreaterThan(banner);
    expect(prices).toBeLessThan(160);
  });

  test("the challenge is played to its end, through a reload", async () => {
    await browser.open(`${funnel.url}/challenge`);
    await expectScreen("challenge", "Insider Challenge");
    await browser.click("Weigeren");
    await browser.type("Voor- en achternaam", "Sam Proef");
    await browser.type("E-mailadres", "sam@example.com");
    await browser.click("Start de Challenge");

    for (const [dossier, onward] of ["Open dossier 2", "Naar de vergelijking"].entries()) {
      await expectScreen(`guess-${dossier}`, "Bevestig mijn schatting");
      // A click on a slider moves it to its middle.
      await browser.click("Jouw schatting van de winst");
      await browser.click("Bevestig mijn schatting");
      await expectScreen(`result-${dossier}`, dossier === 0 ? /€\s5\.000/ : /€\s25\.000/);
      await browser.click("Naar de bonusvraag");
      await expectScreen(`bonus-${dossier}`, "Vergelijk mijn winst");
      await browser.reload();
      await expectScreen(`bonus-${dossier}`, "Vergelijk mijn winst");
      await browser.click("Vergelijk mijn winst");
      await expectScreen(`bonus-result-${dossier}`, "Dat scheelt");
      await browser.click(onward);
    }
    await expectScreen("comparison", "Bevestig mijn keuze");
    await browser.click("Politicus");
    await browser.click("Bevestig mijn keuze");
    await expectScreen("market", "Klopt!");
    await browser.click("Naar de laatste vraag");
    await browser.type("Bedrag in euro’s", "1.000");
    await expectScreen("investment", /€\s1\.840/);
    await browser.click("Rond de Challenge af");
    await expectScreen("completion", "Je lot zit in de pot");

    const answerTo = async (id) =>
      (await delivered(({ question_id }) => question_id === id)).answer;
    expect(JSON.parse(await answerTo("challenge_form"))).toMatchObject({
      email: "sam@example.com",
    });
    expect(Number(await answerTo("schultz_guess"))).toBe(5000);
    expect(Number(await answerTo("mullin_guess"))).toBe(25_000);
  });
});
