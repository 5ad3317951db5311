import { test as base, expect, type Page } from "@playwright/test";
import { startFunnel } from "../support/funnel-process";
import { startReceiver } from "../support/receiver";

type Funnel = Awaited<ReturnType<typeof startFunnel>>;
type Receiver = Awaited<ReturnType<typeof startReceiver>>;

interface TestFixtures {
  /** Starts a funnel with its own settings, which stops with the test. */
  ownFunnel: typeof startFunnel;
  /** An address that no other test uses: the funnel and its receiver are shared. */
  email: string;
  /** Console errors and uncaught exceptions so far. */
  problems: string[];
}

export const test = base.extend<TestFixtures, { receiver: Receiver; funnel: Funnel }>({
  receiver: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from it.
    async ({}, use) => {
      const receiver = await startReceiver();
      await use(receiver);
      await receiver.close();
    },
    { scope: "worker" },
  ],
  funnel: [
    async ({ receiver }, use) => {
      const funnel = await startFunnel({ env: { WEBHOOK_URL: receiver.url } });
      await use(funnel);
      await funnel.stop();
    },
    { scope: "worker" },
  ],
  baseURL: ({ funnel }, use) => use(funnel.url),
  ownFunnel: async ({ page }, use) => {
    const started: Funnel[] = [];
    await use(async (options) => {
      const funnel = await startFunnel(options);
      started.push(funnel);
      return funnel;
    });
    await page.close();
    await Promise.all(started.map((funnel) => funnel.stop()));
  },
  email: ({ browserName }, use, { testId }) => use(`${browserName}-${testId}@example.com`),
  problems: async ({ page }, use) => {
    const problems: string[] = [];
    page.on("console", (message) => message.type() === "error" && problems.push(message.text()));
    page.on("pageerror", (error) => problems.push(error.message));
    await use(problems);
  },
});

export { expect };

/** The page's controls work, and its headings have their font. */
export async function hydrated(page: Page) {
  await page.locator("html[data-hydrated]:not([data-serif-waits])").waitFor({ state: "attached" });
}

/** Opens a page and waits until its scripts have taken over. */
export async function open(page: Page, address: string) {
  const response = await page.goto(address);
  await hydrated(page);
  return response;
}

/** Opens a page whose scripts arrive only when the returned function is called. */
export async function openSlowly(page: Page, path: string) {
  let release: () => void;
  const released = new Promise<void>((resolve) => {
    release = resolve;
  });
  await page.route("**/*.js", (route) => released.then(() => route.continue()));
  await page.goto(path, { waitUntil: "commit" });
  await page.locator("footer").waitFor({ state: "attached" });
  return async () => {
    release();
    await hydrated(page);
  };
}
