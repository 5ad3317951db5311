import { Hono } from "hono";
import { bodyLimit } from "hono/body-limit";
import { dashboard } from "~/dashboard/server/admin-routes";
import { robotsFile, sitemap } from "~/domain/site/sitemap";
import type { Services } from "./http/services";
import { accessRoutes } from "./modules/access/access-routes";
import { getStanding } from "./modules/challenge/entry-api";
import { goToCheckout } from "./modules/checkout/checkout-route";
import { postEvents } from "./modules/events/event-api";
import { postForm } from "./modules/leads/form-post";
import { postLead } from "./modules/leads/lead-api";
import { withMetrics } from "./modules/metrics/metrics-route";
import { sendImage } from "./modules/pages/own-images";
import { fromMemory, unmatched } from "./modules/pages/page-routes";
import { receivePayment } from "./modules/payments/payment-route";
import type { HttpEnv } from "./platform/http/context";
import { refuse, wrongMethod } from "./platform/http/refusals";
import { withinSizeLimit } from "./platform/http/request-body";
import { safeDefaults } from "./platform/http/security-headers";

/** An invoice with many lines is far larger than a lead. */
const mostHookBytes = 1_000_000;

export function createApp(given: Services): Hono<HttpEnv> {
  const { services, metrics } = withMetrics(given);
  const app = new Hono<HttpEnv>();

  app.route("/", accessRoutes(services));
  // Early, because these replies have their headers ready and need no middleware.
  app.get("*", fromMemory(services));
  app.use(safeDefaults(services.settings));

  app.route("/", dashboard(services));
  app.get("/go/:plan", (c) => goToCheckout(c, services));
  app.get("/robots.txt", (c) => c.text(robotsFile(services.settings(), services.pages.origin())));
  app.get("/sitemap.xml", (c) =>
    c.body(sitemap(services.settings(), services.pages.origin()), 200, {
      "Content-Type": "application/xml",
    }),
  );
  app.get("/media/:name", (c) => sendImage(c, services));
  app.get("/metrics", metrics);
  app.get("/healthz", (c) => c.json({ status: "ok" }));
  app.get("/readyz", async (c) =>
    (await services.database.isWritable())
      ? c.json({ status: "ok" })
      : refuse(c, 503, "not_ready", "The database cannot write."),
  );

  app.post("/api/leads", withinSizeLimit, (c) => postLead(c, services));
  app.all("/api/leads", (c) => wrongMethod(c, "POST"));
  app.post("/api/events", withinSizeLimit, (c) => postEvents(c, services));
  app.all("/api/events", (c) => wrongMethod(c, "POST"));
  app.all("/api/access", (c) => wrongMethod(c, "POST"));
  app.get("/api/entries/:code", (c) => getStanding(c, services));
  app.post(
    "/hooks/:provider",
    bodyLimit({
      maxSize: mostHookBytes,
      onError: (c) => refuse(c, 413, "too_large", "A payment event may hold 1 MB at most."),
    }),
    (c) => receivePayment(c, services),
  );
  app.post("*", withinSizeLimit, (c) => postForm(c, services));

  app.notFound((c) => unmatched(c, services));
  app.onError((err, c) => {
    services.log.error({ err }, "A request failed");
    return refuse(c, 500, "server_error", "Something went wrong on our side. Please try again.");
  });
  return app;
}
