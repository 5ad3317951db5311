import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { type Buyer, checkoutLink } from "~/domain/catalogue/checkout-link";
import { currentOffer } from "~/domain/catalogue/offers";
import { isPlanId, type PlanId } from "~/domain/catalogue/plans";
import { checkoutPreviewRow } from "~/domain/site/routes";
import { isLanguage, type Market } from "~/domain/text/language";
import { isUuid } from "~/domain/visits/visitor-cookies";
import type { Services } from "~/server/http/services";
import { listDestinations } from "~/server/modules/delivery";
import { latestLeadOf } from "~/server/modules/leads";
import { notFound, unmatched } from "~/server/modules/pages/page-routes";
import { identifyVisitor, isBot, pageOf } from "~/server/modules/visitors/identify-visitor";
import { type HttpContext, personal } from "~/server/platform/http/context";
import { sendPrepared } from "~/server/platform/http/prepared-reply";
import { recordCheckoutClick } from "./record-click";

const patienceMs = 250;
const purposeHeaders = ["sec-purpose", "purpose", "x-purpose", "x-moz"];

function isClick(c: HttpContext): boolean {
  const isAhead = purposeHeaders.some((name) => /prefetch|preview/i.test(c.req.header(name) ?? ""));
  return c.env.incoming.method === "GET" && !isAhead;
}

/** A sale matters more than its record, so a failing or slow database is not waited for. */
async function recordClick(
  c: HttpContext,
  services: Services,
  choice: { plan: PlanId; market: Market },
): Promise<Buyer> {
  const { database, environment, settings, log } = services;
  // The browser names the click when its pixel has reported it, so that both share one event id.
  const named = c.req.query("click");
  const id = isUuid(named) ? named.toLowerCase() : randomUUID();
  const visitor = {
    ...identifyVisitor(c, services, { checkout: choice.plan }),
    isBot: isBot(c.env.incoming),
  };
  // A page in one language can sell at another market's prices.
  const cameFrom = pageOf(c);
  const language = cameFrom?.market === choice.market ? cameFrom.language : choice.market;
  const buyer: Buyer = { reference: id, language, touch: visitor.attribution.last };

  async function record(): Promise<void> {
    buyer.email = (await latestLeadOf(database.read, visitor.sessionId))?.email;
    const destinations = listDestinations(settings(), environment);
    await database.write((transaction) =>
      recordCheckoutClick(transaction, { id, ...choice, visitor }, destinations),
    );
  }
  await Promise.race([
    record().catch((err) =>
      log.error({ err, ...choice }, "A checkout click could not be recorded"),
    ),
    sleep(patienceMs, undefined, { ref: false }),
  ]);
  return buyer;
}

/** `GET /go/:plan`. It leads to a configured link or to a page of ours, never anywhere else. */
export async function goToCheckout(c: HttpContext, services: Services): Promise<Response> {
  const { pages } = services;
  const settings = services.settings();
  const plan = c.req.param("plan");
  const market = c.req.query("market")?.toLowerCase() || "nl";
  if (!isPlanId(plan)) return unmatched(c, services);
  if (!isLanguage(market) || !settings.markets[market].enabled) return notFound(c, services);

  const offer = currentOffer(settings, market, plan, Date.now());
  const options = {
    paypal: c.req.query("method") === "paypal",
    affiliate: c.req.query("affiliate") === "1",
  };
  if (settings.mode === "live" && !checkoutLink(offer, options, settings)) {
    return c.redirect(pages.find(`/${market}`)?.path ?? "/");
  }

  const buyer = isClick(c) ? await recordClick(c, services, { plan, market }) : undefined;
  const link = checkoutLink(offer, options, settings, buyer);
  if (link) return c.redirect(link);
  const standIn = sendPrepared(c, await pages.cached(checkoutPreviewRow(plan, market)));
  standIn.headers.set("Cache-Control", personal);
  return standIn;
}
