import { Hono } from "hono";
import { createDashboard } from "~/dashboard";
import type { Settings } from "~/domain/settings/schema";
import type { MonthlyCounts, Renderers } from "~/domain/site/page-context";
import type { Site } from "~/domain/site/site";
import { type AccessGate, accessRoutes } from "./modules/access";
import type { Logins } from "./modules/accounts";
import { createApi } from "./modules/api";
import { challengeRoutes } from "./modules/challenge";
import { checkoutRoutes } from "./modules/checkout";
import type { Content } from "./modules/content";
import { eventRoutes, type RecordEvents } from "./modules/events";
import type { ExposureRecorder } from "./modules/experiments";
import { type LeadIntake, leadRoutes } from "./modules/leads";
import { mailPageRoutes } from "./modules/mail-pages";
import { countTraffic, metricsRoutes } from "./modules/metrics";
import { type Pages, pageRoutes, unmatched } from "./modules/pages";
import { pictureRoutes } from "./modules/pictures";
import { inEnglish, type ProblemBoard } from "./modules/problems";
import { providerHookRoutes } from "./modules/provider-hooks";
import { bounceRoutes } from "./modules/recipients";
import type { ShownPages } from "./modules/shown";
import type { Database } from "./platform/database/database";
import { errorCode } from "./platform/database/error-code";
import type { Environment } from "./platform/environment";
import type { Assets } from "./platform/http/assets";
import type { HttpEnv } from "./platform/http/context";
import type { RateLimiter } from "./platform/http/rate-limiter";
import { refuse } from "./platform/http/refusals";
import { anyone, refusingUnnamed } from "./platform/http/route-access";
import { securityHeaders } from "./platform/http/security-headers";
import { noticeUntrustedProxy } from "./platform/http/untrusted-proxy";
import type { Log } from "./platform/log";

// The Monday mail words its figures as the screens do, and only this file may import the dashboard.
export { startMondayMail } from "~/dashboard";

/** All that the modules ask for. Each names its own share, and never imports this type. */
interface AppDependencies {
  environment: Environment;
  site: () => Site;
  settings: () => Settings;
  origin: () => string;
  log: Log;
  problems: ProblemBoard;
  pages: Pages;
  shown: ShownPages;
  exposures: ExposureRecorder;
  assets: Assets;
  database: Database;
  access: AccessGate;
  content: Content;
  renderers: Renderers;
  counts: () => MonthlyCounts;
  intake: LeadIntake;
  recordEvents: RecordEvents;
  leadLimiter: RateLimiter;
  logins: Logins;
  isDemo: boolean;
}

/** Every route of the server. Each names who may use it. */
function createRoutes(given: AppDependencies): Hono<HttpEnv> {
  const { counting, traffic } = countTraffic(given);
  const services = { ...given, ...counting };
  const app = new Hono<HttpEnv>();

  app.use(anyone, securityHeaders(services.settings), noticeUntrustedProxy(services));
  // The gate comes before the page cache, which would give everyone the closed page.
  app.route("/", accessRoutes(services));
  app.route("/", pageRoutes(services));
  app.route("/", pictureRoutes(services));
  app.route("/", createDashboard(services));
  app.route("/", createApi(services));
  app.route("/", checkoutRoutes(services));
  app.route("/", eventRoutes(services));
  app.route("/", mailPageRoutes(services));
  app.route("/", bounceRoutes(services));
  app.route("/", providerHookRoutes(services));
  app.route("/", challengeRoutes(services));
  app.route("/", metricsRoutes({ ...services, traffic }));
  app.get("/healthz", anyone, (c) => c.json({ status: "ok" }));
  app.get("/readyz", anyone, async (c) => {
    const fault = await services.database.findFault();
    return fault ? refuse(c, 503, "not_ready", inEnglish({ ...fault })) : c.json({ status: "ok" });
  });
  // Leads come last, because a form without scripts may post to any path.
  app.route("/", leadRoutes(services));
  return app;
}

export function createApp(services: AppDependencies): Hono<HttpEnv> {
  const app = refusingUnnamed(createRoutes(services));
  app.notFound((c) => unmatched(c, services));
  app.onError((err, c) => {
    // A phone that loses its signal halfway through a post is no fault of the server.
    if (err === c.env.incoming.errored) {
      return refuse(c, 400, "incomplete", "The connection ended before the request did.");
    }
    services.log.error({ err }, "A request failed");
    services.problems.report("requestsFailed", { code: errorCode(err) });
    return refuse(c, 500, "server_error", "Something went wrong on our side. Please try again.");
  });
  return app;
}
