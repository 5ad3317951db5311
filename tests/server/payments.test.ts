import { afterAll, expect, test } from "vitest";
import { openDatabaseFile } from "../support/database-file";
import { cleanUpFunnels, startFunnel } from "../support/funnel-process";
import { postLead, send } from "../support/http-client";
import { liveSettings } from "../support/live-settings";
import {
  paidSession,
  paymentSecrets,
  postStripe,
  postWhop,
  revenueOf,
  stripeEvent,
  whopEvent,
} from "../support/payment-events";
import { testReceiver } from "../support/storage";

afterAll(cleanUpFunnels);

const whopPayment = (fields = {}) =>
  whopEvent("payment.succeeded", { id: "pay_1", total: 49.5, currency: "eur", ...fields });

test("bad and stale signatures get a 4xx, unknown events a 2xx, and neither stores anything", async () => {
  const funnel = await startFunnel({ env: paymentSecrets });
  const { url } = funnel;
  const timestamp = Math.floor(Date.now() / 1000) - 400;
  const replies = await Promise.all([
    postStripe(url, paidSession(), { secret: "whsec_other" }),
    postStripe(url, paidSession(), { timestamp }),
    postWhop(url, whopPayment(), { secret: "ws_other" }),
    postWhop(url, whopPayment(), { timestamp }),
    send(`${url}/hooks/stripe`, { body: JSON.stringify(paidSession()) }),
    postStripe(url, paidSession({ amount_total: "veel" })),
    postStripe(url, stripeEvent("customer.created", {})),
    postWhop(url, whopEvent("entry.created", {})),
  ]);
  expect(replies.map(({ status }) => status)).toEqual([400, 400, 400, 400, 400, 422, 200, 200]);
  expect(replies[5].json().message).toContain("amount_total");
  expect(openDatabaseFile(funnel).prepare("select * from payments").all()).toEqual([]);
});

test("a wrong secret is named as a problem", async () => {
  const funnel = await startFunnel({ env: paymentSecrets });
  await postStripe(funnel.url, paidSession(), { secret: "whsec_other" });
  await expect.poll(() => funnel.output(), { timeout: 10_000 }).toContain("STRIPE_WEBHOOK_SECRET");
});

test("a provider without a secret has no route", async () => {
  const { url } = await startFunnel({ env: { WHOP_WEBHOOK_SECRET: "ws_test" } });
  expect((await postStripe(url, paidSession(), { secret: "undefined" })).status).toBe(404);
});

test("a Whop payment finds its lead by address, and is announced once", async () => {
  const receiver = await testReceiver();
  const markets = { nl: { plans: { monthly: { checkout: "https://whop.com/checkout/plan_1" } } } };
  const destinations = [{ name: "sales", url: receiver.url, flows: ["purchase"] }];
  const funnel = await startFunnel({ settings: { markets, destinations }, env: paymentSecrets });
  const { cookie } = await postLead(
    funnel.url,
    { email: "o'test+fb@example.com" },
    { referer: `${funnel.url}/capture?utm_source=tt&utm_campaign=kerst` },
  );
  const link = new URL(
    (await send(`${funnel.url}/go/monthly`, { headers: { cookie } })).headers.location,
  );
  expect(Object.fromEntries(link.searchParams)).toEqual({
    d2c: "true",
    email: "o'test+fb@example.com",
    utm_source: "tt",
    utm_campaign: "kerst",
  });

  const payment = whopPayment({ user: { email: "O'Test+fb@example.com" } });
  await Promise.all([postWhop(funnel.url, payment), postWhop(funnel.url, payment)]);
  await postWhop(
    funnel.url,
    whopEvent("membership.activated", { id: "mem_2", status: "trialing" }),
  );
  const [sale, trial] = (await receiver.waitFor(2))
    .map(({ body }) => body)
    .sort((a, b) => b.amount_cents - a.amount_cents);
  expect(sale).toEqual({
    flow: "purchase",
    type: "first_payment",
    provider: "whop",
    payment_id: "pay_1",
    amount_cents: 4950,
    currency: "EUR",
    plan: "monthly",
    email: "O'Test+fb@example.com",
    timestamp: payment.timestamp,
    meta: expect.objectContaining({ lead: { email: "o'test+fb@example.com", name: "Zoë" } }),
  });
  expect(trial).toMatchObject({
    type: "trial",
    amount_cents: 0,
    meta: { lead: null, attribution: null },
  });
  expect(await revenueOf(funnel)).toMatchObject([
    { source: "tiktok", campaign: "kerst", sales: 1, net_cents: 4950 },
    { source: "unattributed", trials: 1, sales: 0 },
  ]);
  expect(receiver.requests).toHaveLength(2);
  expect(funnel.output()).not.toContain("example.com");
});

test("an invoice that comes before its session is announced once, with the campaign", async () => {
  const receiver = await testReceiver();
  const markets = { nl: { plans: { monthly: { checkout: "https://buy.stripe.com/test" } } } };
  const { url } = await startFunnel({
    settings: { markets },
    env: { ...paymentSecrets, WEBHOOK_URL: receiver.url },
  });
  const { location } = (await send(`${url}/go/monthly?utm_campaign=kerst`)).headers;
  const client_reference_id = new URL(location).searchParams.get("client_reference_id");
  await postStripe(
    url,
    stripeEvent("invoice.paid", {
      id: "in_1",
      amount_paid: 4900,
      billing_reason: "subscription_create",
    }),
  );
  await postStripe(url, paidSession({ invoice: "in_1", amount_total: 4900, client_reference_id }));
  expect(await receiver.waitFor(1)).toMatchObject([
    { body: { amount_cents: 4900, meta: { attribution: { last: { utm_campaign: "kerst" } } } } },
  ]);
});

test("purchases, and not trials, use up the live spots until a waiting list takes over", async () => {
  const settings = liveSettings({ spots: { capacity: 2 } });
  const [unconnected, { url, leads }] = await Promise.all([
    startFunnel({ settings }),
    startFunnel({ settings, env: paymentSecrets }),
  ]);
  const landing = async () => (await send(url)).text;
  expect((await send(unconnected.url)).text).not.toContain("plekken");
  expect(await landing()).toContain("Nog 2 plekken");

  await postStripe(url, paidSession({ amount_total: 0, subscription: "sub_1" }));
  await postStripe(url, paidSession());
  await expect.poll(landing, { timeout: 20_000 }).toContain("1 van de 2 plekken bezet");
  await postWhop(url, whopPayment());
  await expect.poll(landing, { timeout: 20_000 }).toContain('href="/waiting-list"');
  expect(await landing()).not.toContain('href="/go/');

  await postLead(url, { page: "/de/waiting-list" });
  expect(await leads()).toMatchObject([{ source: "waiting_list", waiting_list: true }]);
});
