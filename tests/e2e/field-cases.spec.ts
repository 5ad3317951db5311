import type { Page } from "@playwright/test";
import { expect, hydrated, open, openSlowly, test } from "./fixtures";
import {
  deliveredLead,
  emailField,
  fillLead,
  nameField,
  submitButton,
  submitLead,
  toast,
} from "./lead-form";

const inAppBrowsers = {
  "storage and cookies are blocked": () => {
    const get = () => {
      throw new DOMException("denied", "SecurityError");
    };
    Object.defineProperty(window, "localStorage", { get });
    Object.defineProperty(window, "sessionStorage", { get });
    Object.defineProperty(document, "cookie", { get, set: get });
  },
  "storage is full": () => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  },
  "storage is corrupt": () => {
    for (const key of ["session_id", "first_touch", "last_touch"])
      localStorage.setItem(key, '{"source":[');
  },
  "newer APIs are absent, as on plain HTTP": () => {
    for (const [owner, names] of [
      [Crypto.prototype, ["randomUUID", "subtle"]],
      [AbortSignal, ["timeout", "any"]],
      [Object, ["hasOwn", "groupBy"]],
      [Array.prototype, ["at", "findLast", "toSorted"]],
      [URL, ["canParse", "parse"]],
      [Navigator.prototype, ["sendBeacon", "clipboard", "share"]],
      [HTMLDialogElement.prototype, ["showModal"]],
      [
        window,
        ["IntersectionObserver", "ResizeObserver", "structuredClone", "requestIdleCallback"],
      ],
    ]) {
      for (const name of names) delete owner[name];
    }
  },
};

for (const [fault, cause] of Object.entries(inAppBrowsers)) {
  test(`the lead is stored when ${fault}`, async ({ page, receiver, email, problems }) => {
    await page.addInitScript(cause);
    await open(page, "/capture-fb?utm_source=ig");
    await submitLead(page, "Zoë Proef", email);
    const { meta } = await deliveredLead(receiver, email);
    expect(meta.attribution.last.source).toBe("instagram");
    await expect(page).toHaveURL("/");
    await hydrated(page);
    await expect(page.locator("#pricing")).toBeAttached();
    expect(problems).toEqual([]);
  });
}

/** Does what Chrome's translator does: every text node is swapped for a `font` element. */
function translate(page: Page) {
  return page.evaluate(() => {
    for (const element of document.querySelectorAll("main *")) {
      for (const text of [...element.childNodes].filter((node) => node instanceof Text)) {
        const font = document.createElement("font");
        font.textContent = text.data.toUpperCase();
        text.replaceWith(font);
      }
    }
  });
}

test("a translated page keeps working", async ({ page, receiver, email, problems }) => {
  await open(page, "/capture");
  await submitButton(page).click();
  await translate(page);
  await submitLead(page, "Zoë", email);
  expect(await deliveredLead(receiver, email)).toMatchObject({ firstName: "Zoë" });
  await expect(page).toHaveURL("/");
  expect(problems).toEqual([]);
});

for (const translated of [false, true]) {
  test(`what was typed before the script came survives${translated ? " translation" : ""}`, async ({
    page,
    receiver,
    email,
  }) => {
    const letScriptsIn = await openSlowly(page, "/capture");
    await fillLead(page, "Zoë", email);
    await page.getByRole("checkbox").check();
    if (translated) await translate(page);
    await letScriptsIn();

    await expect(nameField(page)).toHaveValue("Zoë");
    await expect(page.locator("main > div")).toHaveCSS("background-color", "rgb(11, 21, 38)");
    await submitButton(page).click();
    expect((await deliveredLead(receiver, email)).meta.consent.marketing).toBe(true);
  });
}

test("what autofill puts in the fields, without any event, is what is sent", async ({
  page,
  receiver,
  email,
}) => {
  await open(page, "/capture");
  await fillLead(page, "Getypt", "getypt@example.com");
  await nameField(page).evaluate((input) => Object.assign(input, { value: "Ingevuld" }));
  await emailField(page).evaluate((input, value) => Object.assign(input, { value }), email);
  await submitButton(page).click();
  expect(await deliveredLead(receiver, email)).toMatchObject({ firstName: "Ingevuld" });
});

test("a visitor whose autofill fills the trap is thanked, held back and can be released", async ({
  page,
  funnel,
  receiver,
  email,
}) => {
  await open(page, "/capture");
  await page.locator("[name=website]").evaluate((input) => Object.assign(input, { value: "x.nl" }));
  await submitLead(page, "Zoë", email);
  await expect(page).toHaveURL("/");
  expect(receiver.requests.filter(({ body }) => body.email === email)).toEqual([]);

  expect((await funnel.command("release", email)).code).toBe(0);
  expect(await deliveredLead(receiver, email)).toMatchObject({ firstName: "Zoë" });
});

test("a likely typo gets a hint, and is accepted all the same", async ({ page, receiver }) => {
  await open(page, "/capture");
  await fillLead(page, "Zoë", "o'test+fb@gmial.com");
  await page.getByRole("button", { name: "Bedoel je o'test+fb@gmail.com?" }).click();
  await expect(emailField(page)).toHaveValue("o'test+fb@gmail.com");

  await submitLead(page, "Zoë", "o'test+fb@gmial.com ");
  expect(await deliveredLead(receiver, "o'test+fb@gmial.com")).toMatchObject({ firstName: "Zoë" });
});

test("a retry after a lost reply and a reload is one submission and one delivery", async ({
  page,
  funnel,
  receiver,
  email,
}) => {
  await open(page, "/capture");
  await page.route("**/api/leads", (route) => route.fetch().then(() => route.abort()), {
    times: 1,
  });
  await submitLead(page, "Zoë", email);
  await expect(toast(page)).toContainText("Er is iets misgegaan");
  await open(page, "/capture");
  await fillLead(page, "Zoë", email);
  await submitButton(page).dblclick();
  await expect(page).toHaveURL("/");

  expect((await funnel.leads()).find((lead) => lead.email === email).submissions).toBe(1);
  expect(receiver.requests.filter(({ body }) => body.email === email)).toHaveLength(1);
});

test("a form restored from memory by the back button works again", async ({
  page,
  receiver,
  email,
}) => {
  await open(page, "/capture");
  // A 204 leaves the page in the state in which the browser would have put it away.
  await page.route("/", (route) => route.fulfill({ status: 204 }));
  const left = page.waitForRequest("/");
  await submitLead(page, "Zoë", email);
  await left;
  await page.evaluate(() =>
    dispatchEvent(new PageTransitionEvent("pageshow", { persisted: true })),
  );
  await submitLead(page, "Zoë", `tweede-${email}`);
  expect(await deliveredLead(receiver, `tweede-${email}`)).toMatchObject({ firstName: "Zoë" });
});

test("first and last touch survive moving between pages", async ({
  page,
  receiver,
  email,
  context,
}) => {
  await page.goto("/?fbclid=geheim", { referer: "https://l.facebook.com/l.php?u=geheim" });
  await hydrated(page);
  await open(page, "/en#checkout?utm_source=TT&utm_campaign=a");
  await page.getByRole("contentinfo").getByRole("link", { name: "Privacy" }).click();
  await open(page, "/join");
  const sessionId = await page.evaluate(() => localStorage.getItem("session_id"));
  await submitLead(page, "Zoë", email);

  const { meta } = await deliveredLead(receiver, email);
  expect(meta.attribution).toMatchObject({
    first: { source: "facebook", referrer: "https://l.facebook.com/l.php", landing_page: "/" },
    last: { source: "tiktok", utm_campaign: "a", landing_page: "/en" },
  });
  expect(meta.session_id).toBe(sessionId);
  expect(await context.cookies()).toContainEqual(
    expect.objectContaining({ name: "session_id", value: sessionId }),
  );
});

test("the button can be tapped under a toast, with the keyboard up", async ({
  page,
  receiver,
  email,
}) => {
  await page.setViewportSize({ width: 320, height: 280 });
  await page.emulateMedia({ reducedMotion: "reduce" });
  await open(page, "/start-ig");
  await page.route("**/api/leads", (route) => route.abort(), { times: 1 });
  await submitLead(page, "Zoë", email);
  await expect(toast(page)).not.toBeEmpty();
  const { y } = await toast(page).boundingBox();
  await submitButton(page).evaluate(
    (button, top) => scrollBy(0, button.getBoundingClientRect().top - top),
    y,
  );
  await page.touchscreen.tap(160, y + 30);
  expect(await deliveredLead(receiver, email)).toMatchObject({ firstName: "Zoë" });
});

test("a toast sits at the bottom where it covers nothing", async ({ page, email }) => {
  await page.setViewportSize({ width: 1280, height: 800 });
  await open(page, "/capture");
  await page.route("**/api/leads", (route) => route.abort());
  await submitLead(page, "Zoë", email);
  await expect(toast(page)).not.toBeEmpty();
  const { y, height } = await toast(page).boundingBox();
  expect(y + height).toBe(784);
});
