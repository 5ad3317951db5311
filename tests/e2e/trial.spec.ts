import type { Page } from "@playwright/test";
import { liveSettings } from "../support/live-settings";
import { expectAccessible } from "./accessibility";
import { expect, hydrated, open, openSlowly, test } from "./fixtures";
import { button, expectBodies, expectStep, rushThroughSurvey, sessionOf } from "./flow-steps";
import { deliveredLead, emailField, nameField, submitButton, submitLead, toast } from "./lead-form";

const name = "Zoë van 't Proef";
const flow = "questionnairefb";
const goals = 'Rust; en "overzicht"\nop twee regels';
const lines = {
  frustration: "Anders: Te veel ruis",
  impactAnswer: "Ik laat kansen liggen",
  strategy: "Ik doe mijn eigen onderzoek",
  experience: "1-3 jaar",
  goals,
};
const all = JSON.stringify({
  frustration: "Anders",
  frustrationOther: "Te veel ruis",
  impactAnswer: lines.impactAnswer,
  strategy: lines.strategy,
  strategyOther: "",
  experience: lines.experience,
  goals,
});

function bodiesOf(session_id: string, email: string) {
  const event = (question_id, answer, button_id = question_id) => ({
    question_id,
    answer,
    button_id,
    flow,
    session_id,
  });
  return {
    event,
    signup: { ...event("initial_signup", JSON.stringify({ name, email })), name, email },
    ending: [
      event("survey_complete", all),
      event("survey_complete", "completed", "survey_complete_step"),
      event("start_trial", "true"),
    ],
  };
}

async function answerSurvey(page: Page) {
  const choose = (label: string) => page.getByRole("radio", { name: label, exact: true }).check();
  const next = button(page, "Volgende");
  await expectStep(page, "Wat frustreert je het meest aan beleggen?");
  await expect(next).toBeDisabled();
  await choose("Anders");
  await page.getByPlaceholder("Specificeer...").fill("  ");
  await expect(next).toBeDisabled();
  await page.getByPlaceholder("Specificeer...").fill(" Te veel ruis ");
  await expectAccessible(page);
  await next.click();

  await expectStep(page, "Wat merk je daar vooral van?");
  await choose(lines.impactAnswer);
  await page.reload();
  await expect(page.getByRole("radio", { name: lines.impactAnswer })).toBeChecked();
  await next.click();

  await expectStep(page, "Hoe kies je nu je beleggingen?");
  await choose("Anders");
  await page.getByPlaceholder("Specificeer...").fill("Dit gaat niet mee");
  await choose(lines.strategy);
  await next.click();
  await expectStep(page, "Hoe lang beleg je al?");
  await choose(lines.experience);
  await next.click();

  await expectStep(page, "Wat wil je over 12 maanden bereikt hebben?");
  await expect(button(page, "Voltooi")).toBeDisabled();
  await page.getByPlaceholder("Type je antwoord hier...").fill(goals);
  await button(page, "Voltooi").click();
}

async function startLongTrial(page: Page) {
  await expectStep(page, "Dankjewel! Start hieronder je 30 daagse trial");
  await page.getByRole("link", { name: "Start mijn trial" }).click();
  await expect(page).toHaveURL("/go/trial-30");
}

test("/welcome leads through the survey to the 30-day checkout", async ({
  page,
  receiver,
  email,
  problems,
}) => {
  test.slow();
  await open(page, "/welcome");
  await expect(submitButton(page)).toBeInViewport({ ratio: 1 });
  await submitLead(page, name, email);
  await expectStep(page, "Van 7 naar 30 dagen gratis");
  await button(page, "Ja, ik wil 30 dagen gratis").click();
  await answerSurvey(page);
  await startLongTrial(page);

  const sessionId = await sessionOf(page);
  const { event, signup, ending } = bodiesOf(sessionId, email);
  await expectBodies(receiver, sessionId, [
    signup,
    event("trial_extension_offer", "YES"),
    ...Object.entries(lines).map(([id, answer]) => event(id, answer, `survey_${id}`)),
    ...ending,
  ]);
  expect(problems).toEqual([]);
});

test("/questionnaire-fb ends in the signup, and its answers join the lead", async ({
  page,
  receiver,
  funnel,
  email,
  problems,
}) => {
  test.slow();
  await open(page, "/questionnaire-fb");
  await answerSurvey(page);
  await expect(page).toHaveURL("/welcome");
  await hydrated(page);
  await expect(page.getByText("Je antwoorden zijn binnen")).toBeVisible();
  await submitLead(page, name, email);
  await startLongTrial(page);

  const session_id = await sessionOf(page);
  const { signup, ending } = bodiesOf(session_id, email);
  await expectBodies(receiver, session_id, [
    ...Object.entries(lines).map(([question_id, answer]) => ({
      question_id,
      answer,
      flow,
      session_id,
      step: `survey_fb_${question_id}`,
    })),
    signup,
    ...ending,
  ]);
  expect((await funnel.leads()).find((lead) => lead.email === email)).toMatchObject(lines);
  expect(problems).toEqual([]);
});

test("declining reaches the 7-day checkout while tracking is down, and the answer follows", async ({
  page,
  receiver,
  email,
}) => {
  await page.route("**/api/events", (route) => route.abort());
  await open(page, "/welcome");
  await submitLead(page, name, email);
  await page.getByRole("link", { name: "Nee, start nu mijn 7 dagen trial" }).click();
  await expect(page).toHaveURL("/go/trial");

  await page.unrouteAll();
  await page.goBack();
  await expect(button(page, "Ja, ik wil 30 dagen gratis")).toBeEnabled();
  const sessionId = await sessionOf(page);
  const { event, signup } = bodiesOf(sessionId, email);
  await expectBodies(receiver, sessionId, [signup, event("trial_extension_offer", "NO")]);
});

test("/welcome names each mistake, and logs the step without any value", async ({
  page,
  email,
}) => {
  const logged: string[] = [];
  page.on(
    "request",
    (request) => request.url().endsWith("/api/events") && logged.push(request.postData()),
  );
  await page.route("**/api/leads", (route) => route.abort());
  await open(page, "/welcome");
  await submitButton(page).click();
  await expect(toast(page)).toHaveText("Vul je naam inDit veld is verplicht");
  await submitLead(page, "Zoë", email);
  await expect(nameField(page)).toHaveAccessibleDescription(
    "Vul alsjeblieft je voor- en achternaam in",
  );
  await submitLead(page, name, "zoe@example");
  await expect(toast(page)).toHaveText("Ongeldig e-mailadresVoer een geldig e-mailadres in");
  await submitLead(page, name, email);
  await expect(toast(page)).toHaveText("Er ging iets misProbeer het later opnieuw");
  await expect(emailField(page)).toHaveValue(email);

  const steps = logged.flatMap((body) => JSON.parse(body).events);
  expect(steps).toContainEqual(
    expect.objectContaining({
      page: "/welcome",
      form: "lead",
      step: "submit",
      outcome: "Form validation failed",
      elapsedMs: expect.any(Number),
    }),
  );
  expect(logged.join()).not.toMatch(/Zoë|@/);
});

for (const route of ["signed up first", "storage blocked"]) {
  test(`the questionnaire's end is sent once: ${route}`, async ({ page, receiver, email }) => {
    const isBlocked = route === "storage blocked";
    if (isBlocked)
      await page.addInitScript(() =>
        Object.defineProperty(window, "localStorage", { value: null }),
      );
    else {
      await open(page, "/welcome");
      await submitLead(page, name, email);
      await button(page, "Ja, ik wil 30 dagen gratis").waitFor();
    }
    await open(page, "/questionnaire-fb");
    await rushThroughSurvey(page);
    if (isBlocked) await submitLead(page, name, email);
    await page.getByRole("link", { name: "Start mijn trial" }).click();

    const { session_id } = await deliveredLead(receiver, email);
    const theirs = () =>
      receiver.requests.map(({ body }) => body).filter((body) => body.session_id === session_id);
    await expect.poll(() => theirs().at(-1).question_id).toBe("start_trial");
    const ends = theirs().filter(({ question_id }) => question_id === "survey_complete");
    expect(ends.map(({ answer }) => answer)).toEqual([
      expect.stringContaining('"goals":"Rust"'),
      "completed",
    ]);
  });
}

for (const { closed, open: plan, days, other } of [
  { closed: "trial-30", open: "trial", days: 7, other: /30 da/ },
  { closed: "trial", open: "trial-30", days: 30, other: /7 da|week/ },
]) {
  test(`with ${closed} closed, /welcome offers the other trial alone`, async ({
    page,
    ownFunnel,
    email,
  }) => {
    const plans = { [closed]: { endsAt: "2020-01-01T00:00", nextCheckout: undefined } };
    const { url } = await ownFunnel({ settings: liveSettings({ markets: { nl: { plans } } }) });
    await open(page, `${url}/welcome`);
    await expect(submitButton(page)).toHaveText(`Start ${days} dagen proefperiode`);
    await expect(page.locator("main")).not.toContainText(other);
    await submitLead(page, name, email);
    await expectStep(page, `Dankjewel! Start hieronder je ${days} daagse trial`);
    await expect(page.locator("main")).not.toContainText(other);
    await expect(page.getByRole("link", { name: "Start mijn trial" })).toHaveAttribute(
      "href",
      new RegExp(`^/go/${plan}(\\?|$)`),
    );
  });
}

test("an answer tapped before the script came counts", async ({ page }) => {
  const letScriptsIn = await openSlowly(page, "/questionnaire-fb");
  await page.getByRole("radio").first().check();
  await letScriptsIn();
  await expect(button(page, "Volgende")).toBeEnabled();
});

test("a visitor can sign up again with another address, and leave the survey for the checkout", async ({
  page,
  receiver,
  email,
}) => {
  await open(page, "/welcome");
  await submitLead(page, name, `fout-${email}`);
  await button(page, "Aanmelden met een ander e-mailadres").click();
  await submitLead(page, name, email);
  expect(await deliveredLead(receiver, email)).toMatchObject({ name });
  await button(page, "Ja, ik wil 30 dagen gratis").click();
  await page.getByRole("radio").first().waitFor();
  await page.getByRole("link", { name: "Nee, start nu mijn 7 dagen trial" }).click();
  await expect(page).toHaveURL("/go/trial");
});
