import { afterAll, beforeAll, expect, test } from "vitest";
import { openDatabaseFile } from "../support/database-file";
import { cleanUpFunnels, type Funnel, startFunnel } from "../support/funnel-process";
import { send } from "../support/http-client";
import { liveSettings } from "../support/live-settings";

const whop = "https://whop.com/checkout/plan_1?own=1";
const past = "01-01-2020";
const markets = {
  nl: {
    plans: {
      monthly: { checkout: whop, paypal: "https://pay.example/p" },
      holiday: { checkout: whop, endsAt: past },
    },
  },
  en: {
    plans: {
      monthly: { checkout: whop, endsAt: past, nextCheckout: "https://pay.example/n" },
      lifetime: { endsAt: past },
    },
  },
  de: { enabled: false },
};

let funnel: Funnel;
beforeAll(async () => {
  const settings = liveSettings({ markets, checkout: { affiliateTag: "partner" } });
  funnel = await startFunnel({ settings });
});
afterAll(cleanUpFunnels);

test.each([
  ["/go/monthly?fbclid=x&url=https://other.example", `${whop}&d2c=true`],
  ["/go/monthly?affiliate=1", `${whop}&d2c=true&a=partner`],
  ["/go/monthly?method=paypal", "https://pay.example/p"],
  ["/go/monthly?market=en", "https://pay.example/n"],
  ["/go/holiday", "/"],
  ["/go/lifetime?market=en", "/en"],
])("%s leads to %s", async (path, location) => {
  expect(await send(funnel.url + path)).toMatchObject({
    status: 302,
    headers: { location, "cache-control": "private, no-store" },
  });
});

test.each(["/go/gold", "/go/constructor", "/go/monthly?market=es", "/go/monthly?market=de"])(
  "%s is not found",
  async (path) => expect((await send(funnel.url + path)).status).toBe(404),
);

test("a click is recorded, a HEAD or prefetch is not", async () => {
  const clicks = openDatabaseFile(funnel).prepare("select count(*) from checkout_clicks").pluck();
  const before = clicks.get();
  for (const options of [{ method: "HEAD" }, { headers: { "sec-purpose": "prefetch" } }, {}]) {
    expect((await send(`${funnel.url}/go/monthly`, options)).status).toBe(302);
  }
  await expect.poll(() => clicks.get()).toBe(before + 1);
});

test("the buyer reaches the checkout while the database cannot write", async () => {
  const lock = openDatabaseFile(funnel).exec("BEGIN IMMEDIATE");
  const { headers } = await send(`${funnel.url}/go/monthly`);
  lock.close();
  expect(headers.location).toBe(`${whop}&d2c=true`);
});

test("in preview, a plan without a link shows the stand-in in its market's language", async () => {
  const { url } = await startFunnel();
  for (const market of ["nl", "en"]) {
    const { status, text, headers } = await send(`${url}/go/lifetime?market=${market}`);
    expect([status, headers["cache-control"]]).toEqual([200, "private, no-store"]);
    expect(text).toContain(`<html lang="${market}`);
  }
});

test("a flood of clicks reaches the checkout, and only so many are stored", async () => {
  const { url, dir } = await startFunnel({ settings: liveSettings() });
  const statuses = new Set();
  for (let round = 0; round < 13; round++) {
    const replies = await Promise.all(Array.from({ length: 50 }, () => send(`${url}/go/monthly`)));
    for (const { status } of replies) statuses.add(status);
  }
  expect([...statuses]).toEqual([302]);
  const file = openDatabaseFile({ dir });
  await expect
    .poll(() => file.prepare("select count(*) from checkout_clicks").pluck().get())
    .toBe(600);
  file.close();
});
