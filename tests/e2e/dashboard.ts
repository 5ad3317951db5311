import { readFile } from "node:fs/promises";
import { test as base, expect, type Locator, type Page } from "@playwright/test";
import { buildHistory, password, type Site, startSite } from "./dashboard-history";

interface TestFixtures {
  /** Starts an empty site, which stops with the test. */
  newSite: typeof startSite;
}

export const test = base.extend<TestFixtures, { history: Site }>({
  // Shared, so only for tests that change nothing.
  history: [
    async ({ browser }, use) => {
      const site = await startSite();
      await buildHistory(site, browser);
      await use(site);
      await site.stop();
    },
    { scope: "worker" },
  ],
  newSite: async ({ page }, use) => {
    const started: Site[] = [];
    await use(async (options) => {
      const site = await startSite(options);
      started.push(site);
      return site;
    });
    await page.close();
    await Promise.all(started.map((site) => site.stop()));
  },
  locale: "en-GB",
  viewport: { width: 1280, height: 900 },
});

export async function openSignedIn(page: Page, { url }: { url: string }, path: string) {
  await page.request.post(`${url}/admin/sign-in`, { form: { password }, maxRedirects: 0 });
  await page.goto(url + path);
}

type Scope = Page | Locator;

export const panel = (scope: Scope, name: string) =>
  scope.getByRole("region", { name, exact: true });
export const link = (scope: Scope, name: string) => scope.getByRole("link", { name, exact: true });
export const field = (scope: Scope, name: string) => scope.getByLabel(name, { exact: true });
export const press = (scope: Scope, name: string) =>
  scope.getByRole("button", { name, exact: true }).click();
export const openTab = (page: Page, name: string) =>
  link(page.getByRole("navigation", { name: "Sections" }), name).click();

/** A table's rows below its headings, each with its cells joined by a bar. */
export function rowsOf(scope: Locator) {
  return scope
    .locator("tbody tr")
    .evaluateAll((rows) =>
      rows.map((row) => [...row.cells].map((cell) => cell.textContent.trim()).join(" | ")),
    );
}

export async function expectRows(scope: Locator, rows: unknown[]) {
  await expect.poll(() => rowsOf(scope)).toEqual(rows);
}

export async function expectStats(scope: Scope, stats: Record<string, string | number>) {
  for (const [term, value] of Object.entries(stats)) {
    await expect(scope.locator(`dt:text-is("${term}") + dd:visible`), term).toHaveText(
      String(value),
    );
  }
}

export function total(page: Page, figure: string) {
  return panel(page, "Totals").getByRole("link", { name: new RegExp(`^${figure} `) });
}

export async function expectTotals(page: Page, totals: Record<string, string | number>) {
  for (const [figure, value] of Object.entries(totals)) {
    await expect(total(page, figure)).toContainText(`${figure} ${value} `);
  }
}

export async function download(page: Page, name: string) {
  const [file] = await Promise.all([page.waitForEvent("download"), link(page, name).click()]);
  return readFile(await file.path(), "utf8");
}
