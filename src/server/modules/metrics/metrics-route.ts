import type { Handler } from "hono";
import { timingSafeEqual } from "hono/utils/buffer";
import type { Services } from "~/server/http/services";
import type { HttpEnv } from "~/server/platform/http/context";
import { refuse } from "~/server/platform/http/refusals";
import { countTraffic } from "./count-traffic";
import type { Scrape } from "./scraper";

/** `GET /metrics`, and the services that feed it. Without a token neither does anything. */
export function withMetrics(given: Services): { services: Services; metrics: Handler<HttpEnv> } {
  const token = given.environment.metricsToken;
  if (!token) return { services: given, metrics: (c) => c.notFound() };

  const { counting, traffic } = countTraffic(given);
  let scraper: Promise<Scrape> | undefined;
  return {
    services: counting,
    metrics: async (c) => {
      const shown = /^Bearer +(.+)$/i.exec(c.req.header("authorization") ?? "")?.[1] ?? "";
      if (!(await timingSafeEqual(token, shown))) {
        c.header("WWW-Authenticate", "Bearer");
        return refuse(c, 401, "unauthorized", "Send METRICS_TOKEN as a Bearer token.");
      }
      scraper ??= import("./scraper").then(({ createScraper }) => createScraper(given, traffic));
      const { text, contentType } = await (await scraper)();
      return c.body(text, 200, { "Content-Type": contentType });
    },
  };
}
