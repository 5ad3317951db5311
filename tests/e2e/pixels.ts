import { devices, type Page } from "@playwright/test";

// Stand-ins for the two pixel scripts: each takes over its queue as the real one does, sets its
// cookie, and reports every call to the address that the real one reports to.
const metaScript = `
  document.cookie = "_fbp=fb.1.1700000000000.42; path=/";
  fbq.callMethod = (...call) => fetch("https://www.facebook.com/tr?" + encodeURIComponent(JSON.stringify(call)), { mode: "no-cors", keepalive: true });
  for (const call of fbq.queue) fbq.callMethod(...call);`;
const tiktokScript = `
  const queue = window[TiktokAnalyticsObject];
  const report = (...call) => fetch("https://analytics.tiktok.com/api?" + encodeURIComponent(JSON.stringify(call)), { mode: "no-cors", keepalive: true });
  for (const call of queue) report(...call);
  for (const command of ["page", "track", "grantConsent", "revokeConsent"]) queue[command] = (...args) => report(command, ...args);`;

/** Answers every request to another host itself, so that none leaves this machine. */
export async function watchPixels(page: Page) {
  const seen = { outside: [] as string[], meta: [], tiktok: [] };
  await page.context().route(
    (url) => !["127.0.0.1", "localhost"].includes(url.hostname),
    (route) => {
      const url = new URL(route.request().url());
      seen.outside.push(url.href);
      const isMeta = url.hostname.includes("facebook");
      if (url.pathname.endsWith(".js")) {
        return route.fulfill({
          contentType: "text/javascript",
          body: isMeta ? metaScript : tiktokScript,
        });
      }
      seen[isMeta ? "meta" : "tiktok"].push(JSON.parse(decodeURIComponent(url.search.slice(1))));
      return route.fulfill({ status: 204 });
    },
  );
  return seen;
}

/** A headless browser counts as a bot, of which the platforms hear nothing. */
export const visitorAgent = devices["Desktop Chrome"].userAgent;

export const pixelIds = { META_PIXEL_ID: "111", TIKTOK_PIXEL_ID: "TT222" };

export const tracked = (calls) =>
  calls.filter(([command]) => command.startsWith("track")).map(([, ...event]) => event);
