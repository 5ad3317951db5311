import { join } from "node:path";
import type { Page } from "@playwright/test";
import { startFileHost } from "../support/file-host";
import { runCommand, temporaryFolder } from "../support/funnel-process";
import { rewriteSettings } from "../support/rewrite-settings";
import { expectAccessible, expectNoSidewaysScroll } from "./accessibility";
import { field, openSignedIn, panel } from "./dashboard";
import { password } from "./dashboard-history";
import { expect, hydrated, open, openSlowly, test } from "./fixtures";
import { button } from "./flow-steps";
import { fillLead, submitButton } from "./lead-form";

const fields = [
  { name: "phone", type: "phone", label: "Mobiel nummer", required: true },
  { name: "city", type: "text", label: "Woonplaats" },
  { name: "goal", type: "choice", label: "Waarvoor beleg je?", options: ["Pensioen", "Een huis"] },
  { name: "adult", type: "checkbox", label: "Ik ben 18 jaar of ouder", required: true },
];
const stored = { phone: "+31612345678", city: "Sneek", goal: "Een huis", adult: true };
const asking = (path: string) => ({ pages: { [path]: { fields } } });

const phone = (page: Page) => field(page, "Mobiel nummer");
const adult = (page: Page) => page.getByRole("checkbox", { name: "Ik ben 18 jaar of ouder" });

async function fillIn(page: Page, email: string, number = "+31 (0)6 1234 5678") {
  await fillLead(page, "Zoë Proef", email);
  await phone(page).fill(number);
  await field(page, "Woonplaats").fill("Sneek");
  await field(page, "Waarvoor beleg je?").selectOption("Een huis");
  await adult(page).check();
}

/** `meta` of the first message that matches, once it has arrived. */
async function deliveredMeta({ requests }, text: string) {
  const find = () => requests.find(({ body }) => JSON.stringify(body).includes(text))?.body.meta;
  await expect.poll(find).toBeDefined();
  return find();
}

test.use({ viewport: { width: 360, height: 740 }, reducedMotion: "reduce" });

for (const javaScriptEnabled of [true, false]) {
  test.describe(javaScriptEnabled ? "with scripts" : "without scripts", () => {
    test.use({ javaScriptEnabled });
    const visit = (page: Page, url: string) =>
      javaScriptEnabled ? open(page, url) : page.goto(url);

    test("a wrong number is shown at its field, and nothing has to be typed again", async ({
      page,
      ownFunnel,
      receiver,
      email,
    }) => {
      const { url } = await ownFunnel({
        settings: asking("/capture"),
        env: { WEBHOOK_URL: receiver.url },
      });
      await visit(page, `${url}/capture`);
      await fillIn(page, email, "06-1234567");
      await submitButton(page).click();
      await expect(phone(page)).toHaveAccessibleDescription(/^Controleer je nummer/);
      await expect(phone(page)).toHaveValue("06-1234567");
      await expectNoSidewaysScroll(page);
      if (javaScriptEnabled) {
        await expect(phone(page)).toBeFocused();
        await field(page, "Woonplaats").fill("Sneek");
        await expect(phone(page)).toHaveAttribute("aria-invalid", "true");
        await expectAccessible(page);
      }

      await phone(page).fill("06-12345678");
      await adult(page).uncheck();
      await submitButton(page).click();
      await expect(adult(page)).toHaveAccessibleDescription("Vink dit aan om verder te gaan");
      await adult(page).check();
      await submitButton(page).click();
      await expect(page).toHaveURL(`${url}/`);
      expect((await deliveredMeta(receiver, email)).fields).toEqual(stored);
    });

    test("the popups, the challenge and the trial ask them too", async ({
      page,
      ownFunnel,
      receiver,
      email,
    }) => {
      const paths = ["/start-ig", "/fb2", "/challenge", "/welcome"];
      const pages = Object.fromEntries(paths.map((path) => [path, { fields }]));
      const { url } = await ownFunnel({ settings: { pages }, env: { WEBHOOK_URL: receiver.url } });
      for (const [index, path] of paths.entries()) {
        await visit(page, url + path);
        await fillIn(page, `${index}${email}`);
        await submitButton(page).click();
        await expect(phone(page)).toBeHidden();
        expect(await deliveredMeta(receiver, `${index}${email}`)).toMatchObject({
          page: path,
          fields: stored,
        });
      }
    });

    test("a form outlives its page, and the lead's page has the words that were shown", async ({
      page,
      ownFunnel,
      receiver,
      email,
    }) => {
      const funnel = await ownFunnel({
        settings: { pages: { "/zomer": { from: "/capture", fields, next: "/offer" } } },
        env: { WEBHOOK_URL: receiver.url, ADMIN_PASSWORD: password },
      });
      await visit(page, `${funnel.url}/zomer`);
      await fillIn(page, email, "06-1234567");
      await page.getByRole("checkbox", { name: "Mail mij ook nieuws" }).check();
      await rewriteSettings(funnel, { texts: { "nl.lead-form.optIn": "Mail mij alles" } });
      await submitButton(page).click();
      await expect(phone(page)).toHaveAttribute("aria-invalid", "true");
      await phone(page).fill("0612345678");
      await submitButton(page).click();
      await expect(page).toHaveURL(`${funnel.url}/offer`);

      await openSignedIn(page, funnel, "/admin/leads?q=06+12345678");
      await page.getByRole("link", { name: "Zoë Proef" }).click();
      await expect(page.locator("main")).toContainText("Mail mij ook nieuws en aanbiedingen");
      const answers = panel(page, "Antwoorden").or(panel(page, "Answers"));
      await expect(answers).toContainText(/Ik ben 18 jaar of ouder(Aangevinkt|Ticked)/);
      await expect(answers.getByRole("link")).toHaveAttribute("href", "tel:+31612345678");
    });
  });
}

test("what was filled in before the script came is what is sent", async ({
  page,
  ownFunnel,
  receiver,
  email,
}) => {
  const { url } = await ownFunnel({
    settings: asking("/capture"),
    env: { WEBHOOK_URL: receiver.url },
  });
  const arrive = await openSlowly(page, `${url}/capture`);
  await fillIn(page, email);
  await arrive();
  await submitButton(page).click();
  expect((await deliveredMeta(receiver, email)).fields).toEqual(stored);
});

test("an exported page sends a number as it was typed, and says that it is unchecked", async ({
  page,
  receiver,
  email,
}) => {
  const dir = temporaryFolder();
  const options = {
    dir,
    settings: asking("/capture"),
    env: { WEBHOOK_URL: receiver.url, ACCESS_CODE: "sesame" },
  };
  const { code, stderr } = await runCommand(["export", "site"], options);
  expect(code, stderr).toBe(0);
  const host = await startFileHost(join(dir, "site"));
  await open(page, `${host.url}/capture`);
  await fillIn(page, email, "06-12345678");
  await submitButton(page).click();
  expect(await deliveredMeta(receiver, email)).toMatchObject({
    fields: { ...stored, phone: "06-12345678" },
    unchecked_fields: ["phone"],
  });
  host.close();
});

test("a survey in progress keeps an answer whose option is reworded", async ({
  page,
  ownFunnel,
  receiver,
  email,
}) => {
  const funnel = await ownFunnel({ env: { WEBHOOK_URL: receiver.url } });
  await open(page, `${funnel.url}/questionnaire-fb`);
  await page.getByRole("radio", { name: "Mijn rendement valt tegen" }).check();
  await rewriteSettings(funnel, {
    texts: { "nl.survey.questions.frustration.options.3": "Ik verdien te weinig" },
  });
  await open(page, `${funnel.url}/questionnaire-fb`);
  await expect(page.getByRole("radio", { name: "Ik verdien te weinig" })).toBeChecked();
  for (const next of [2, 3, 4, 5]) {
    if (next > 2) await page.getByRole("radio").first().check();
    await button(page, "Volgende").press("Enter");
    await expect(page.locator("main")).toContainText(`Vraag ${next} van 5`);
  }
  await page.getByRole("textbox").fill(email);
  await button(page, "Voltooi").press("Enter");
  await expect(page).toHaveURL(/\/welcome/);
  await hydrated(page);
  await fillLead(page, "Zoë Proef", email);
  await submitButton(page).click();
  const finished = () =>
    receiver.requests.find(
      ({ body }) => body.button_id === "survey_complete" && body.answer.includes(email),
    );
  await expect.poll(finished).toBeDefined();
  expect(JSON.parse(finished().body.answer).frustration).toBe("Mijn rendement valt tegen");
});
