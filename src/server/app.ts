import { Hono } from "hono";
import { createDashboard } from "~/dashboard";
import type { Services } from "./http/services";
import { accessRoutes } from "./modules/access";
import { challengeRoutes } from "./modules/challenge";
import { checkoutRoutes } from "./modules/checkout";
import { eventRoutes } from "./modules/events";
import { leadRoutes } from "./modules/leads";
import { countTraffic, metricsRoutes } from "./modules/metrics";
import { pageRoutes, unmatched } from "./modules/pages";
import { paymentRoutes } from "./modules/payments";
import type { HttpEnv } from "./platform/http/context";
import { refuse } from "./platform/http/refusals";
import { securityHeaders } from "./platform/http/security-headers";

export function createApp(given: Services): Hono<HttpEnv> {
  const { counting, traffic } = countTraffic(given);
  const services = { ...given, ...counting };
  const app = new Hono<HttpEnv>();

  app.use(securityHeaders(services.settings));
  app.route("/", accessRoutes(services));
  app.route("/", pageRoutes(services));
  app.route("/", createDashboard(services));
  app.route("/", checkoutRoutes(services));
  app.route("/", eventRoutes(services));
  app.route("/", paymentRoutes(services));
  app.route("/", metricsRoutes({ ...services, traffic }));
  app.get("/healthz", (c) => c.json({ status: "ok" }));
  app.get("/readyz", async (c) =>
    (await services.database.isWritable())
      ? c.json({ status: "ok" })
      : refuse(c, 503, "not_ready", "The database cannot write."),
  );

  app.route("/", challengeRoutes(services));
  app.route("/", leadRoutes(services));

  app.notFound((c) => unmatched(c, services));
  app.onError((err, c) => {
    services.log.error({ err }, "A request failed");
    return refuse(c, 500, "server_error", "Something went wrong on our side. Please try again.");
  });
  return app;
}
