import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { Hono } from "hono";
import { type Buyer, checkoutLink } from "~/domain/catalogue/checkout-link";
import { currentOffer } from "~/domain/catalogue/offers";
import { isPlanId, type PlanId } from "~/domain/catalogue/plans";
import { isLanguage, type Market } from "~/domain/text/language";
import { isUuid } from "~/domain/visits/visitor-cookies";
import { listDestinations } from "~/server/modules/delivery";
import { latestLeadOf } from "~/server/modules/leads";
import { notFound, type PageDependencies, unmatched } from "~/server/modules/pages";
import {
  identifyVisitor,
  isBot,
  referringPage,
  type VisitorDependencies,
} from "~/server/modules/visitors";
import type { Database } from "~/server/platform/database/database";
import type { HttpEnv } from "~/server/platform/http/context";
import { type HttpContext, personal } from "~/server/platform/http/context";
import { sendPrepared } from "~/server/platform/http/prepared-response";
import { recordCheckoutClick } from "./record-click";

interface Dependencies extends PageDependencies, VisitorDependencies {
  database: Database;
}

const recordTimeoutMs = 250;
const purposeHeaders = ["sec-purpose", "purpose", "x-purpose", "x-moz"];

function isClick(c: HttpContext): boolean {
  const isPrefetch = purposeHeaders.some((name) =>
    /prefetch|preview/i.test(c.req.header(name) ?? ""),
  );
  return c.env.incoming.method === "GET" && !isPrefetch;
}

/** A sale matters more than its record, so a failing or slow database is not waited for. */
async function recordClick(
  c: HttpContext,
  dependencies: Dependencies,
  choice: { plan: PlanId; market: Market },
): Promise<Buyer> {
  const { database, environment, site, log } = dependencies;
  // The browser names the click when its pixel has reported it, so that both share one event id.
  const named = c.req.query("click");
  const id = isUuid(named) ? named.toLowerCase() : randomUUID();
  const visitor = {
    ...identifyVisitor(c, dependencies, { checkout: choice.plan }),
    isBot: isBot(c.env.incoming),
  };
  // A page in one language can sell at another market's prices.
  const cameFrom = referringPage(c, site());
  const language = cameFrom?.market === choice.market ? cameFrom.language : choice.market;
  const buyer: Buyer = { reference: id, language, touch: visitor.attribution.last };

  async function record(): Promise<void> {
    buyer.email = (await latestLeadOf(database.read, visitor.sessionId))?.email;
    const destinations = listDestinations(site().settings, environment);
    await database.write((transaction) =>
      recordCheckoutClick(transaction, { id, ...choice, visitor }, destinations),
    );
  }
  await Promise.race([
    record().catch((err) =>
      log.error({ err, ...choice }, "A checkout click could not be recorded"),
    ),
    sleep(recordTimeoutMs, undefined, { ref: false }),
  ]);
  return buyer;
}

/** `GET /go/:plan`. It leads to a configured link or to a page of ours, never anywhere else. */
async function goToCheckout(c: HttpContext, dependencies: Dependencies): Promise<Response> {
  const site = dependencies.site();
  const { settings } = site;
  const plan = c.req.param("plan");
  const market = c.req.query("market")?.toLowerCase() || "nl";
  if (!isPlanId(plan)) return unmatched(c, dependencies);
  if (!isLanguage(market) || !settings.markets[market].enabled) return notFound(c, dependencies);

  const offer = currentOffer(settings, market, plan, Date.now());
  const options = {
    paypal: c.req.query("method") === "paypal",
    affiliate: c.req.query("affiliate") === "1",
  };
  if (settings.mode === "live" && !checkoutLink(offer, options, settings)) {
    return c.redirect(site.find(`/${market}`)?.path ?? "/");
  }

  const buyer = isClick(c) ? await recordClick(c, dependencies, { plan, market }) : undefined;
  const link = checkoutLink(offer, options, settings, buyer);
  if (link) return c.redirect(link);
  const standIn = sendPrepared(
    c,
    await dependencies.pages.cached(site.checkoutPreview(plan, market)),
  );
  standIn.headers.set("Cache-Control", personal);
  return standIn;
}

export function checkoutRoutes(dependencies: Dependencies): Hono<HttpEnv> {
  return new Hono<HttpEnv>().get("/go/:plan", (c) => goToCheckout(c, dependencies));
}
