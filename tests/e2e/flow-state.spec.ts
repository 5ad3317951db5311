import type { Locator, Page } from "@playwright/test";
import { expect, hydrated, open, test } from "./fixtures";
import { advanceQuiz, button, expectStep, rushThroughSurvey, sessionOf } from "./flow-steps";
import { fillLead, submitButton, submitLead, toast } from "./lead-form";

const heading = (page: Page) => page.locator("h1");
const mainButton = (page: Page) => page.locator("main .button-primary").first();

const storages = {
  working: () => {},
  blocked: () => Object.defineProperty(window, "localStorage", { value: null }),
  full: () => {
    localStorage.quiz = localStorage.survey = '{"savedAt":1e300,"state":[';
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  },
};

/** Presses the main button of each step, from wherever the quiz stands. */
async function finishQuiz(page: Page, onStep = async () => {}) {
  const progress = page.getByRole("progressbar");
  for (;;) {
    const at = await progress.getAttribute("aria-valuenow");
    if (at === "82") await page.getByRole("radio").first().check();
    if (at === "98") await page.getByLabel("Bedrag in euro’s").fill("500");
    await onStep();
    if (at === "98") break;
    await advanceQuiz(page, at === "10" ? button(page, "Meteen beginnen") : mainButton(page));
  }
  await mainButton(page).press("Enter");
  await expect(page).toHaveURL(/completion/);
}

async function startQuiz(page: Page, email: string, path = "/challenge") {
  await open(page, path);
  await submitLead(page, "Zoë Proef", email);
  await button(page, "Meteen beginnen").press("Enter");
  await expect(page.getByRole("slider")).toBeVisible();
}

for (const [kind, prepare] of Object.entries(storages)) {
  test(`Back is the previous step of the quiz, and the end is final: storage ${kind}`, async ({
    page,
    email,
    receiver,
    problems,
  }) => {
    await page.addInitScript(prepare);
    const earlier = receiver.requests.length;
    await startQuiz(page, email);
    await page.getByRole("slider").fill("7400");
    await mainButton(page).click();
    await expect(heading(page)).toContainText("7.413");
    await page.reload();
    await expect(heading(page)).toContainText("7.413");

    await page.goBack();
    await expect(page.getByRole("slider")).toBeDisabled();
    await expect(page.getByRole("slider")).toHaveValue("7400");
    await button(page, "Vorige").click();
    await submitLead(page, "Zoë Proef", email);
    await button(page, "Volgende").click();
    await expect(heading(page)).toContainText("7.413");
    await finishQuiz(page);
    await expect(heading(page)).toHaveText("Je lot zit in de pot");

    await page.goBack();
    await expect(page).toHaveURL("/challenge");
    await expect(heading(page)).toHaveText("Je lot zit in de pot");
    await button(page, "Ben je niet Zoë? Begin opnieuw").click();
    await expect(submitButton(page)).toBeVisible();

    const sent = () => receiver.requests.slice(earlier).map(({ body }) => body.button_id);
    await expect.poll(sent).toContain("challenge_end");
    expect(sent()).toEqual([...new Set(sent())]);
    expect(problems).toEqual([]);
  });
}

test("two tabs play one quiz, and its own link shows the entry", async ({
  page,
  context,
  email,
  receiver,
}) => {
  await startQuiz(page, email, "/challenge-fb");
  const other = await context.newPage();
  await open(other, "/challenge-fb");
  await other.getByRole("slider").fill("1200");
  await expect(page.getByRole("slider")).toHaveValue("1200");
  await finishQuiz(page);
  await expect(heading(other)).toHaveText("Je lot zit in de pot");

  await open(page, await page.getByLabel("Jouw persoonlijke link").inputValue());
  await expectStep(page, "Je lot zit in de pot");
  const session = await sessionOf(page);
  const guesses = () =>
    receiver.requests
      .filter(({ body }) => body.session_id === session && body.question_id === "schultz_guess")
      .map(({ body }) => body.answer);
  await expect.poll(guesses).toEqual(["1200"]);
});

test("the completion page promises no ticket that the server has not confirmed", async ({
  page,
}) => {
  const standing = { friends: 0, entries: 1, ended: false, held: false, full: false };
  await open(page, `/challenge/completion#challenge_finisher=${"a".repeat(24)}`);
  await expectStep(page, "We kunnen je deelname niet vinden");
  for (const [reply, shown] of [
    [{ status: 503 }, "Probeer opnieuw"],
    [{ json: { ...standing, held: true } }, "Je lot is nog niet bevestigd"],
    [
      { status: 404, json: { error: "entry_unknown", waitingList: true } },
      "Je staat op de wachtlijst",
    ],
    [{ json: { ...standing, full: true } }, "Deze ronde zit vol"],
  ]) {
    await page.route("**/api/entries/*", (route) => route.fulfill(reply));
    await page.reload();
    await expect(page.getByText(shown, { exact: true })).toBeVisible();
    await expect(page.locator("main")).not.toContainText(/Nog open|200%/);
    await expect(page.getByText("Je lot zit in de pot")).toHaveCount(reply.json?.full ? 1 : 0);
  }
});

test("an entrant's address typed in another browser opens no quiz and shows no link", async ({
  page,
  request,
  email,
}) => {
  await request.post("/api/leads", { data: { page: "/challenge", name: "Zoë Proef", email } });
  await open(page, "/challenge");
  await submitLead(page, "Sam Proef", email);
  await expectStep(page, "Je aanmelding is ontvangen");
  await expect(page.locator("main")).not.toContainText(/Zoë|Jouw lot/);
  await expect(page.getByLabel("Jouw persoonlijke link")).toHaveCount(0);
});

test("the questionnaire's 30 days and answers go to its own signup, and follow a correction", async ({
  page,
  funnel,
  receiver,
  email,
}) => {
  await startQuiz(page, `eerder-${email}`);
  await open(page, "/questionnaire-fb");
  await rushThroughSurvey(page);
  await expect(submitButton(page)).toHaveText("Start 30 dagen proefperiode");
  await expect(page.locator("main")).not.toContainText(/7 dagen|week/);
  await submitLead(page, "Zoë Proef", `fout-${email}`);
  await button(page, "Aanmelden met een ander e-mailadres").click();
  await submitLead(page, "Zoë Proef", email);
  await expectStep(page, "Dankjewel! Start hieronder je 30 daagse trial");

  const session = await sessionOf(page);
  const sent = () =>
    receiver.requests
      .filter(({ body }) => body.session_id === session)
      .map(({ body }) => body.email ?? body.button_id);
  await expect
    .poll(() => sent().slice(-3))
    .toEqual([email, "survey_complete", "survey_complete_step"]);
  const goals = (await funnel.leads())
    .filter((lead) => lead.email.endsWith(email))
    .map((lead) => lead.goals);
  expect(goals).toEqual([null, null, "Rust"]);

  await open(page, "/questionnaire-fb");
  await expect(heading(page)).toHaveText("Je hebt alle vragen al beantwoord");
  await button(page, "Ben je niet Zoë? Begin opnieuw").click();
  await expect(page.getByRole("radio").first()).not.toBeChecked();
});

test("a double tap never lands on the next step, and Back retraces the survey", async ({
  page,
  email,
}) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await open(page, "/welcome");
  await submitLead(page, "Zoë Proef", email);
  await button(page, "Ja, ik wil 30 dagen gratis").click({ trial: true });
  // The second tap comes as soon as the next step stands under the finger.
  const hit = await button(page, "Ja, ik wil 30 dagen gratis").evaluate(async (yes) => {
    yes.click();
    while (!document.querySelector("[type=radio]")) await new Promise(requestAnimationFrame);
    const { x, y } = document.querySelector("[type=radio]").getBoundingClientRect();
    return document.elementFromPoint(x + 5, y + 5).closest("label") !== null;
  });
  expect(hit).toBe(false);

  await page.getByRole("radio").first().check();
  await button(page, "Volgende").click();
  await expect(heading(page)).toHaveText("Wat merk je daar vooral van?");
  await page.goBack();
  await expect(page.getByRole("radio").first()).toBeChecked();
  await button(page, "Vorige").click();
  await expect(heading(page)).toHaveText("Van 7 naar 30 dagen gratis");
  await page.goForward();
  await expect(page.getByRole("radio").first()).toBeChecked();
});

test("on a small phone with the consent banner, each main button shows and no toast covers it", async ({
  page,
  ownFunnel,
  email,
}) => {
  const { url } = await ownFunnel({ env: { META_PIXEL_ID: "111" } });
  await page.setViewportSize({ width: 360, height: 560 });
  const expectButton = async () => {
    if (await mainButton(page).count()) await expect(mainButton(page)).toBeInViewport({ ratio: 1 });
  };
  for (const path of ["/questionnaire-fb", "/challenge", "/welcome"]) {
    await open(page, url + path);
    await expectButton();
  }
  await submitLead(page, "Zoë Proef", email);
  await expect(toast(page)).toContainText("Bedankt");
  const { y, height } = await toast(page).boundingBox();
  expect(y + height).toBeLessThan((await mainButton(page).boundingBox()).y);
  await expectButton();
  await startQuiz(page, email, `${url}/challenge`);
  await expect(page.getByRole("slider")).toBeInViewport({ ratio: 1 });
  await finishQuiz(page, expectButton);
});

for (const kind of ["working", "blocked"]) {
  test(`signing up, going back and tapping again is one lead: storage ${kind}`, async ({
    page,
    funnel,
    email,
  }) => {
    await page.addInitScript(storages[kind]);
    await open(page, "/start-ig");
    for (let tap = 0; tap < 2; tap++) {
      await submitLead(page, "Zoë", email);
      await expect(page).toHaveURL("/");
      await page.goBack();
      await hydrated(page);
    }
    expect((await funnel.leads()).find((lead) => lead.email === email).submissions).toBe(1);
  });
}

test("a form whose next page is switched off keeps its thank-you", async ({
  page,
  ownFunnel,
  email,
}) => {
  const { url } = await ownFunnel({ settings: { pagesOff: ["/"] } });
  await page.clock.install();
  await open(page, `${url}/start-ig`);
  await submitLead(page, "Zoë", email);
  await expect(page.getByRole("alert")).toContainText("Je gegevens zijn binnen");
  await page.clock.runFor(10_000);
  await expect(page.getByRole("alert")).toBeVisible();
});

test("a quick second click is ignored on a new step, but not on another control", async ({
  page,
  email,
}) => {
  const secondClick = async (control: Locator) => {
    await control.hover();
    await page.mouse.down({ clickCount: 2 });
    await page.mouse.up({ clickCount: 2 });
  };
  await open(page, "/welcome");
  await fillLead(page, "Zoë Proef", email);
  await page.getByRole("checkbox").check();
  await secondClick(submitButton(page));
  await button(page, "Ja, ik wil 30 dagen gratis").click();
  await secondClick(page.getByRole("radio").first());
  await expect(page.getByRole("radio").first()).not.toBeChecked();
});

test("without storage, starting afresh outlasts a reload", async ({ page, email }) => {
  await page.addInitScript(storages.blocked);
  await open(page, "/welcome");
  await submitLead(page, "Zoë Proef", email);
  await button(page, "Vorige").click();
  await button(page, "Ben je niet Zoë? Begin opnieuw").click();
  await page.reload();
  await hydrated(page);
  await expect(submitButton(page)).toBeVisible();
  await expect(page.locator("main")).not.toContainText("Zoë");
});

test("with no step to undo, one Back empties the history of a tab that an ad opened", async ({
  page,
  funnel,
  email,
}) => {
  // As in an app's own browser, nothing lies before the flow.
  await page.evaluate((address) => location.replace(address), `${funnel.url}/welcome`);
  await hydrated(page);
  await submitLead(page, "Zoë Proef", email);
  await button(page, "Ja, ik wil 30 dagen gratis").click();
  await button(page, "Ben je niet Zoë? Begin opnieuw").click();
  await page.evaluate(() => history.back());
  await expect.poll(() => page.evaluate(() => navigation.currentEntry.index)).toBe(0);
});
