import type { Page } from "@playwright/test";
import { expectAccessible } from "./accessibility";
import { expect, hydrated, open, test } from "./fixtures";
import { button, expectBodies, expectStep, sessionOf } from "./flow-steps";
import { emailField, fillLead, nameField, submitButton, submitLead, toast } from "./lead-form";

const noFriends = { friend1Name: null, friend1Email: null, friend2Name: null, friend2Email: null };

async function expectProgress(page: Page, percent: number) {
  await expect(page.getByText(`${percent}% voltooid`, { exact: true })).toBeInViewport();
  await expect(page.getByRole("progressbar")).toHaveAttribute("aria-valuenow", String(percent));
}

/** Opens the quiz at a saved step. */
async function resumeAt(page: Page, step: string, path = "/challenge") {
  await open(page, path);
  const saved = { step, guess: 0, bonus: 0, message: 0, investor: "legend", amount: "" };
  await page.evaluate(
    (json) => localStorage.setItem("quiz", json),
    JSON.stringify({ savedAt: Date.now(), state: saved }),
  );
  await open(page, path);
}

/** From the countdown to the completion page, by keyboard alone. */
async function playByKeyboard(page: Page) {
  const press = async (...keys: string[]) => {
    await expect(page.locator("h1")).toBeFocused();
    for (const key of keys) await page.keyboard.press(key);
  };
  await expectProgress(page, 10);
  await press("Tab", "Enter");
  for (let dossier = 0; dossier < 2; dossier++) {
    await press("Tab", "Tab", "End", "Enter");
    await press("Tab", "Enter");
    await press("Tab", "ArrowRight", "Enter");
    await press("Tab", "Enter");
  }
  await press("Tab", "Space", "Enter");
  await press("Tab", "Enter");
  await press("Tab", "5", "Enter");
  await expect(page.locator("h1")).toHaveText("Je lot zit in de pot");
}

for (const [path, flow] of [
  ["/challenge", "challenge"],
  ["/challenge-fb", "challengefb"],
]) {
  test(`${path} is played to completion and sends every body in order`, async ({
    page,
    receiver,
    funnel,
    email,
    problems,
  }) => {
    test.slow();
    await page.clock.install();
    await open(page, `${path}?ref=vriend`);
    await expect(submitButton(page)).toBeInViewport({ ratio: 1 });
    await fillLead(page, "Zoë Proef", email);
    await page.getByLabel("200% meer kans").check();
    await page.getByLabel("Naam vriend 1").fill("Sam");
    await page.getByLabel("E-mailadres vriend 1").fill("sam@example.com");
    await expectAccessible(page);
    await submitButton(page).click();

    await expectProgress(page, 10);
    await expect(toast(page)).toContainText("Je Challenge begint zo...");
    await page.clock.runFor(6000);

    await expectStep(page, "Hoeveel winst in 10 weken?");
    await expectProgress(page, 16);
    await expect(page.locator("main")).toContainText(
      /9 augustus 2024\$\s5,09.*22 oktober 2024\$\s7,53/,
    );
    await page.getByRole("slider").fill("7400");
    await expect(page.getByRole("slider")).toHaveAttribute("aria-valuetext", /^€\s7\.400$/);
    await button(page, "Bevestig mijn schatting").click();
    await expectStep(page, /€\s7\.413/);
    await expectProgress(page, 24);
    await expect(page.locator("main")).toContainText(/49,42%.*Raak\./);
    await button(page, "Naar de bonusvraag").click();
    await expectStep(page, "En wat had jij verdiend?");
    await expectProgress(page, 32);
    await page.getByRole("slider").fill("400");

    await page.reload();
    await expect(page.getByRole("slider")).toHaveValue("400");
    await button(page, "Vergelijk mijn winst").click();
    await expectStep(page, /Dat scheelt €\s7\.013/);
    await expectProgress(page, 40);
    await button(page, "Open dossier 2").click();

    await expectStep(page, "En na 49 weken geduld?");
    await expectProgress(page, 48);
    await expect(page.getByRole("slider")).toHaveValue("0");
    await page.getByRole("slider").fill("50000");
    await expect(page.getByRole("slider")).toHaveAttribute("aria-valuetext", /50\.000\+$/);
    await button(page, "Bevestig mijn schatting").click();
    await expectStep(page, /€\s24\.589/);
    await expectProgress(page, 56);
    await expect(page.locator("main")).toContainText(/164%.*Ver ernaast\./);
    await button(page, "Naar de bonusvraag").click();
    await expectStep(page, "Hoe was jouw beursjaar?");
    await expectProgress(page, 64);
    await button(page, "Vergelijk mijn winst").click();
    await expectStep(page, /Dat scheelt €\s24\.600/);
    await expectProgress(page, 72);
    await button(page, "Naar de vergelijking").click();

    await expectStep(page, "Wie heeft er sinds 2014 een hoger rendement?");
    await expectProgress(page, 82);
    await expect(button(page, "Bevestig mijn keuze")).toBeDisabled();
    await page.getByRole("radio", { name: "Politicus" }).check();
    await button(page, "Bevestig mijn keuze").click();
    await expectStep(page, "3.36x beter dan de markt");
    await expectProgress(page, 92);
    await expect(
      page.getByText("Klopt! De politicus was veruit de beste investeerder..."),
    ).toBeVisible();
    await button(page, "Naar de laatste vraag").click();

    await expectStep(page, "Wat had jij begin 2024 ingelegd?");
    await expectProgress(page, 98);
    await page.getByLabel("Bedrag in euro’s").fill("1.000");
    await expect(page.locator("dl")).toContainText(/€\s840.*€\s1\.840/);
    await button(page, "Rond de Challenge af").click();
    await expect(page).toHaveURL(`${path}/completion`);
    await expectStep(page, "Je lot zit in de pot");
    await expectProgress(page, 100);

    const session_id = await sessionOf(page);
    const form = {
      name: "Zoë Proef",
      email,
      referredBy: "vriend",
      enableFriends: true,
      ...noFriends,
      friend1Name: "Sam",
      friend1Email: "sam@example.com",
    };
    const event = (question_id, button_id, answer) => ({
      question_id,
      button_id,
      answer,
      flow,
      _type: flow,
      session_id,
    });
    await expectBodies(receiver, session_id, [
      event("challenge_form", "challenge_form", JSON.stringify(form)),
      ...(flow === "challengefb" ? [{ form_data: form, flow, step: "form_submission_fb" }] : []),
      event("schultz_guess", "schultz_guess_submit", "7400"),
      event("schultz_own_profit", "schultz_profit_submit", "400"),
      event("mullin_guess", "mullin_guess_submit", "50000"),
      event("mullin_own_profit", "mullin_profit_submit", "0"),
      event("ROI_question", "roi_submit", "Politicus"),
      event("investment_amount", "investment_amount_input", "1000"),
      event("Investment_amount", "investment_submit", "1000"),
      event("completed", "quiz_completed", "true"),
      event("timestamp_end", "challenge_end", expect.stringMatching(/Z$/)),
    ]);
    expect((await funnel.leads()).find((lead) => lead.email === email)).toMatchObject({
      submissions: 1,
      schultz_guess: "7400",
      Investment_amount: "1000",
    });
    expect(problems).toEqual([]);
  });
}

test("the countdown counts from 5 to 0, a second at a time", async ({ page, email }) => {
  await page.clock.install();
  await open(page, "/challenge");
  await page.clock.pauseAt(Date.now() + 60_000);
  await submitLead(page, "Zoë", email);
  const timer = page.getByRole("timer");
  // A new step waits for a frame, and the paused clock holds those back too.
  await expect.poll(() => page.clock.runFor(20).then(() => timer.count())).toBe(1);
  for (const count of ["5", "4", "3", "2", "1", "0"]) {
    await expect(timer).toHaveText(count);
    await page.clock.runFor(1000);
  }
  await expectProgress(page, 16);
});

test("a double tap does not answer the next question", async ({ page }) => {
  // Tall enough for both steps to have their button in the same place.
  await page.setViewportSize({ width: 360, height: 800 });
  await page.emulateMedia({ reducedMotion: "reduce" });
  await resumeAt(page, "bonusResult1");
  await button(page, "Open dossier 2").dblclick();
  await expectProgress(page, 48);
});

test("a quiz is not resumed on the other variant, nor the next day", async ({ page }) => {
  await resumeAt(page, "guess1");
  await expectProgress(page, 16);
  await open(page, "/challenge-fb");
  await expect(submitButton(page)).toBeVisible();
  await page.clock.install({ time: Date.now() + 24 * 3_600_000 });
  await open(page, "/challenge");
  await expect(submitButton(page)).toBeVisible();
});

test("each variant has its own validation and failure toast", async ({ page, email }) => {
  await page.route("**/api/leads", (route) => route.abort());
  await open(page, "/challenge");
  await submitButton(page).click();
  await expect(nameField(page)).toHaveAccessibleDescription("Dit veld is verplicht");
  await expect(emailField(page)).toHaveAccessibleDescription("Dit veld is verplicht");
  await submitLead(page, "Zoë", email);
  await expect(toast(page)).toContainText("Er is iets misgegaan");

  await open(page, "/challengefb");
  await page.getByLabel("200% meer kans").check();
  await page.getByLabel("E-mailadres vriend 2").fill("sam");
  await submitLead(page, "Zoë", email);
  await expect(nameField(page)).toHaveAccessibleDescription(
    "Voer zowel je voornaam als achternaam in",
  );
  await expect(page.getByLabel("Naam vriend 2")).toHaveAccessibleDescription(/of laat beide leeg/);
  await expect(page.getByLabel("E-mailadres vriend 2")).toHaveAccessibleDescription(
    "Voer een geldig e-mailadres in",
  );
  await page.getByLabel("200% meer kans").uncheck();
  await submitLead(page, "Zoë Proef", email);
  await expect(toast(page)).toHaveText("ErrorFailed to trigger the webhook. Please try again.");
  await expect(submitButton(page)).toHaveText("Start de Challenge");
});

test("a wrong choice is told so, and an unreadable amount gets a message", async ({
  page,
  receiver,
}) => {
  await resumeAt(page, "market");
  await expect(
    page.getByText(
      "Helaas! Dat is incorrect. De politicus behaalde de beste rendementen van de drie...",
    ),
  ).toBeVisible();
  await button(page, "Naar de laatste vraag").click();
  const amount = page.getByLabel("Bedrag in euro’s");
  await amount.fill("1,000");
  await button(page, "Rond de Challenge af").click();
  await expect(amount).toHaveAccessibleDescription(/kunnen we niet lezen/);
  await expect(page.locator("main")).not.toContainText("NaN");
  await expectAccessible(page);

  // Only the last value is sent, also when the visitor leaves before typing has paused.
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await amount.clear();
  await amount.pressSequentially("2.500,50");
  const session_id = await sessionOf(page);
  await page.goto("about:blank");
  await expectBodies(receiver, session_id, [
    {
      question_id: "investment_amount",
      button_id: "investment_amount_input",
      answer: "2500.5",
      flow: "challenge",
      _type: "challenge",
      session_id,
    },
  ]);
});

test("answers given without a connection arrive once, in order, also after a lost reply", async ({
  page,
  context,
  receiver,
}) => {
  await resumeAt(page, "guess1");
  await context.setOffline(true);
  for (const name of ["Bevestig mijn schatting", "Naar de bonusvraag", "Vergelijk mijn winst"])
    await button(page, name).click();
  await page.route("**/api/events", (route) => route.fetch().then(() => route.abort()), {
    times: 1,
  });
  await context.setOffline(false);
  await expect.poll(() => page.evaluate(() => localStorage.getItem("pending_events"))).toBeNull();

  const session_id = await sessionOf(page);
  const common = { answer: "0", flow: "challenge", _type: "challenge", session_id };
  await expectBodies(receiver, session_id, [
    { ...common, question_id: "schultz_guess", button_id: "schultz_guess_submit" },
    { ...common, question_id: "schultz_own_profit", button_id: "schultz_profit_submit" },
  ]);
});

test("a friend who joins through the shared link earns the entrant a ticket", async ({
  page,
  context,
  browser,
  funnel,
  email,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.addInitScript(() => {
    navigator.share = async (shared) => void Object.assign(window, { shared });
  });
  await open(page, "/challenge");
  await submitLead(page, "Zoë", email);
  await playByKeyboard(page);

  await button(page, "Kopieer").click();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  expect(link).toMatch(new RegExp(`^${funnel.url}/challenge\\?ref=[0-9a-f]{24}$`));
  const whatsApp = await page.getByRole("link", { name: "Deel via WhatsApp" }).getAttribute("href");
  expect(new URL(whatsApp).searchParams.get("text")).toContain(link);
  await button(page, "Deel op een andere manier").click();
  expect(await page.evaluate(() => window.shared.url)).toBe(link);
  await expect(page.getByText("Binnen", { exact: true })).toHaveCount(1);

  const friend = await browser.newPage({ javaScriptEnabled: false });
  await friend.goto(link);
  await submitLead(friend, "Sam", `vriend-${email}`);
  await expect(friend.getByText(/\?ref=[0-9a-f]{24}/)).toBeVisible();
  await friend.close();
  await page.reload();
  await expect(page.getByText("Binnen", { exact: true })).toHaveCount(2);
});

test("the challenge can be finished and shared with storage blocked", async ({
  page,
  email,
  problems,
}) => {
  await page.addInitScript(() => Object.defineProperty(window, "localStorage", { value: null }));
  await open(page, "/challengefb");
  await submitLead(page, "Zoë Proef", email);
  await playByKeyboard(page);
  await expect(page.getByLabel("Jouw persoonlijke link")).toHaveValue(/\?ref=[0-9a-f]{24}$/);
  expect(problems).toEqual([]);
});

test("a signup posted before the script came carries on into the quiz", async ({ page, email }) => {
  await page.route("**/*.js", (route) => route.abort());
  await page.goto("/challenge");
  await fillLead(page, "Zoë", email);
  await page.unrouteAll();
  await submitButton(page).click();
  await hydrated(page);
  await expect(page.getByText(/^1[06]% voltooid$/)).toBeVisible();
});

test("a direct visit to the completion page confirms and counts nothing", async ({ page }) => {
  const calls: string[] = [];
  page.on(
    "request",
    (request) => request.url().includes("/api/") && calls.push(request.postData() ?? ""),
  );
  await open(page, "/challengefb/completion");
  await expectStep(page, "Speel eerst de Challenge");
  await expect(page.getByRole("link", { name: "Start de Challenge" })).toHaveAttribute(
    "href",
    "/challengefb",
  );
  expect(calls.filter((body) => /"flow"|"email"/.test(body))).toEqual([]);
});

test("the quiz takes its facts from the settings", async ({ page, ownFunnel }) => {
  const challenge = {
    friends: "link",
    prize: 250,
    case1: { profit: 3000, name: "Mevrouw Voorbeeld" },
  };
  const { url } = await ownFunnel({ settings: { challenge } });
  await open(page, `${url}/challenge`);
  await expect(page.locator("main")).toContainText(/kans op €\s250/);
  await expect(page.locator("[name=enableFriends]")).toHaveCount(0);
  await resumeAt(page, "guess1", `${url}/challenge`);
  await expect(page.locator("main")).toContainText("Mevrouw Voorbeeld koopt");
  await button(page, "Bevestig mijn schatting").click();
  await expect(page.locator("main")).toContainText(/€\s3\.000\+20%/);
});
