import { expect, type Locator, type Page } from "@playwright/test";
import type { Receiver } from "../support/receiver";
import { expectAccessible, expectNoSidewaysScroll } from "./accessibility";
import { hydrated } from "./fixtures";

export const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });

/** A new step has the focus, fits a phone and passes axe. */
export async function expectStep(page: Page, heading: string | RegExp) {
  await expect(page.locator("h1")).toHaveText(heading);
  await expect(page.locator("h1")).toBeFocused();
  await expectNoSidewaysScroll(page);
  await expectAccessible(page);
}

/** Presses a button of the quiz, and waits for the next step, which comes a frame later. */
export async function advanceQuiz(page: Page, control: Locator) {
  const progress = page.getByRole("progressbar");
  const before = await progress.getAttribute("aria-valuenow");
  await control.press("Enter");
  await expect(progress).not.toHaveAttribute("aria-valuenow", before);
}

/** Answers the questionnaire, and waits for the page after it. */
export async function rushThroughSurvey(page: Page) {
  for (let question = 0; question < 4; question++) {
    await page.getByRole("radio").first().check();
    await button(page, "Volgende").press("Enter");
  }
  await page.getByRole("textbox").fill("Rust");
  await button(page, "Voltooi").click();
  await expect(page).toHaveURL(/\/welcome/);
  await hydrated(page);
}

export function sessionOf(page: Page) {
  return page.evaluate(() => localStorage.getItem("session_id"));
}

/** Checks the whole sequence of one visitor's webhook bodies. */
export async function expectBodies(receiver: Receiver, sessionId: string, expected: object[]) {
  const bodies = () =>
    receiver.requests.map(({ body }) => body).filter(({ meta }) => meta.session_id === sessionId);
  await expect.poll(() => bodies().length).toBeGreaterThanOrEqual(expected.length);
  const common = { timestamp: expect.stringMatching(/^20.+T.+Z$/), meta: expect.any(Object) };
  expect(bodies()).toEqual(expected.map((body) => ({ ...common, ...body })));
}
