// Follows what each live page promises, without scripts, through its form or button to the checkout.
import { afterEach, describe, expect, test } from "vitest";
import { planIds } from "~/domain/catalogue/plans";
import { builtSite } from "../support/built-site";
import { cleanUpFunnels, startFunnel } from "../support/funnel-process";
import { postForm, send } from "../support/http-client";
import { liveSettings } from "../support/live-settings";
import { paidSession, paymentSecrets, postStripe } from "../support/payment-events";

afterEach(cleanUpFunnels);

/** No other figure on any page equals one of these, so a price tells its plan. */
const firstPrices = { trial: 53, "trial-30": 57, monthly: 43, lifetime: 433, holiday: 333 };
const rise = 4;
const markets = ["nl", "en"];

/** A plan is open, has risen at its deadline, has closed at it, or never had a link. */
function planIn(state, market, plan) {
  const price = firstPrices[plan];
  const link = (amount) => `https://pay.test/${market}/${plan}/${amount}`;
  return {
    price,
    checkout: state === "unlinked" ? undefined : link(price),
    endsAt: state === "open" ? "01-01-2090" : state === "unlinked" ? undefined : "01-01-2020",
    ...(["open", "risen"].includes(state) && {
      next: price + rise * 10,
      nextCheckout: link(price + rise * 10),
    }),
  };
}

async function startShop({ plans = {}, full = false, pagesOff = [] }) {
  const stateOf = (market, plan) => plans[`${market}.${plan}`] ?? plans[plan] ?? "open";
  const catalogue = (market) => ({
    vat: "included",
    plans: Object.fromEntries(
      planIds.map((plan) => [plan, planIn(stateOf(market, plan), market, plan)]),
    ),
  });
  const settings = {
    ...liveSettings({ pagesOff, spots: { capacity: 1 } }),
    markets: {
      nl: catalogue("nl"),
      en: catalogue("en"),
      fr: { enabled: false },
      de: { enabled: false },
    },
  };
  const { url } = await startFunnel({
    settings,
    env: { ...paymentSecrets, ACCESS_CODE: "sesame" },
  });
  if (full) {
    await postStripe(url, paidSession());
    await expect
      .poll(async () => (await send(`${url}/api/offers`)).json().version)
      .toMatch(/^full/);
  }
  /** What can be paid for a plan, worked out apart from the funnel's own rule. */
  const priceOf = (market, plan) => {
    const state = full ? "closed" : stateOf(market, plan);
    return { open: firstPrices[plan], risen: firstPrices[plan] + rise * 10 }[state];
  };
  const { cookie: pass } = await send(`${url}/api/access`, { body: '{"code":"sesame"}' });
  const open = (path, cookie = pass) => send(url + path, { headers: { cookie } });
  const isOn = ({ path, partOf, language }) =>
    markets.includes(language) && !pagesOff.includes(path) && !pagesOff.includes(partOf);
  return { url, open, priceOf, pages: builtSite.pages.filter(isOn) };
}

const withoutStyles = (html) =>
  html.replace(/<style.*?<\/style>|<svg.*?<\/svg>/gs, "").replaceAll("&amp;", "&");
const linksIn = (html) => [...new Set(withoutStyles(html).match(/(?<=")\/go\/[^"]+/g))];
const says = (html, price) => new RegExp(`€\\s?${price}\\b`).test(withoutStyles(html));
const promisesTrial = (html) =>
  /(7|30) dagen gratis|week gratis|free for 7 days|7 days free|start free trial/i.test(html);

function planOf(link) {
  const { pathname, searchParams } = new URL(link, "https://funnel.test");
  return [searchParams.get("market") ?? "nl", pathname.slice("/go/".length)];
}

/** Every checkout link, those that wait for a script too, sells its plan at a price that the page states. */
async function expectHonestLinks(shop, html, where) {
  for (const link of linksIn(html)) {
    const [market, plan] = planOf(link);
    const price = shop.priceOf(market, plan);
    expect(price, `${where} links ${link}`).toBeDefined();
    expect(says(html, price), `${where} states the price of ${link}`).toBe(true);
    expect((await shop.open(link)).headers.location).toBe(
      `https://pay.test/${market}/${plan}/${price}`,
    );
  }
}

async function expectTrialReached(shop, page, html) {
  const trialLinks = (text) => linksIn(text).filter((link) => planOf(link)[1].startsWith("trial"));
  if (trialLinks(html).length > 0) return;
  if (!page.form?.next) {
    expect(withoutStyles(html), `${page.path} leads to the trial`).toContain('"/welcome"');
    return expect(trialLinks((await shop.open("/welcome")).text)).not.toEqual([]);
  }
  const reply = await postForm(shop.url + page.path, { firstName: "Zoë Proef" });
  // Once later in a browser that keeps cookies, and once straight away in one that keeps none.
  for (const headers of [{ cookie: reply.cookie }, { referer: shop.url + page.path }]) {
    const next = await send(shop.url + reply.headers.refresh.split("url=")[1], { headers });
    for (const id of ["hero", "(?:pricing|checkout)"]) {
      const [section] = new RegExp(`<section id="${id}".*?</section>`, "s").exec(next.text);
      expect(trialLinks(section), `${id} after ${page.path}`).toHaveLength(1);
    }
    await expectHonestLinks(shop, next.text, `the page after ${page.path}`);
  }
}

const closed = (...plans) => Object.fromEntries(plans.map((plan) => [plan, "closed"]));
const shops = {
  "everything open": {},
  "every price risen": { plans: Object.fromEntries(planIds.map((plan) => [plan, "risen"])) },
  "lifetime and the long trial closed": { plans: closed("lifetime", "trial-30") },
  "monthly and the short trial closed": { plans: closed("monthly", "trial"), pagesOff: ["/offer"] },
  "only trials left, and none in English": {
    plans: { ...closed("monthly", "lifetime", "holiday"), "en.trial": "unlinked" },
  },
  "everything closed": { plans: closed(...planIds) },
  "a full month": { full: true },
  "a full month without a waiting list or a home page": {
    full: true,
    pagesOff: ["/", "/waiting-list"],
  },
  "the home pages off, and the holiday closed": {
    plans: closed("holiday"),
    pagesOff: ["/", "/en", "/vsl"],
  },
  "the trial flow off, and monthly risen": { plans: { monthly: "risen" }, pagesOff: ["/welcome"] },
};

describe.each(Object.entries(shops))("with %s", (_, state) => {
  test("every page offers what can be bought, and nothing else", async () => {
    const shop = await startShop(state);
    const known = new Set(shop.pages.map(({ path }) => path));
    for (const page of shop.pages) {
      const { status, text: html } = await shop.open(page.path);
      expect([page.path, status]).toEqual([page.path, 200]);
      await expectHonestLinks(shop, html, page.path);

      // The terms, the support answers and the prize describe a price, which a full month leaves standing.
      const describes = state.full && /terms|support|challenge$/.test(page.role);
      for (const plan of describes ? [] : planIds) {
        const price = shop.priceOf(page.market ?? page.language, plan);
        const outdated =
          price === firstPrices[plan]
            ? []
            : [firstPrices[plan], ...(price ? [] : [firstPrices[plan] + rise * 10])];
        expect(
          outdated.filter((amount) => says(html, amount)),
          `${page.path} on ${plan}`,
        ).toEqual([]);
      }
      if (promisesTrial(html) && page.role !== "terms") await expectTrialReached(shop, page, html);
      if (!["monthly", "lifetime"].every((plan) => shop.priceOf(page.language, plan))) {
        expect(html, page.path).not.toMatch(/maandelijks of levenslang|monthly or lifetime/i);
      }
      const targets = [...html.matchAll(/<a [^>]*href="(\/(?!go\/)[^"#?]*)/g)].map(
        ([, path]) => path,
      );
      expect(
        targets.filter((path) => !known.has(path)),
        page.path,
      ).toEqual([]);
      expect(html, `${page.path} has an empty heading or button`).not.toMatch(
        /<(h[1-3]|a|button)\b[^>]*><\/\1>/,
      );
    }

    // Links from a page that was opened while everything was open, and bare ones.
    for (const plan of planIds) {
      const price = shop.priceOf("nl", plan);
      const outdated = await shop.open(`/go/${plan}?price=${firstPrices[plan] * 100}`);
      expect([plan, outdated.status]).toEqual([plan, price === firstPrices[plan] ? 302 : 200]);
      if (outdated.status === 200) {
        expect(outdated.headers["cache-control"]).toBe("private, no-store");
        expect(linksIn(outdated.text)).toHaveLength(price ? 1 : 0);
        await expectHonestLinks(shop, outdated.text, `the notice of ${plan}`);
      }
      const { status, headers } = await shop.open(`/go/${plan}`);
      expect(status).toBe(302);
      if (price) expect(headers.location).toBe(`https://pay.test/nl/${plan}/${price}`);
      else expect((await shop.open(headers.location)).status).toBe(200);
    }
  });
});

test("the home page shows the trial to others only where the market says so", async () => {
  const { url } = await startFunnel({
    settings: liveSettings({ markets: { de: { showTrial: true } } }),
  });
  const offersTrial = async (path, cookie = "") =>
    (await send(url + path, { headers: { cookie } })).text.includes("/go/trial");
  expect([
    await offersTrial("/", "trial=1"),
    await offersTrial("/"),
    await offersTrial("/de"),
  ]).toEqual([true, false, true]);
  expect((await send(url, { headers: { cookie: "trial=1" } })).headers["cache-control"]).toBe(
    "private, no-cache",
  );
});

test("an affiliate's tag lasts the visit, also through a notice", async () => {
  const plans = { monthly: { checkout: "https://whop.com/checkout/plan_m" } };
  const { url } = await startFunnel({
    settings: liveSettings({ checkout: { affiliateTag: "partner" }, markets: { nl: { plans } } }),
  });
  const tagOn = async (link, cookie = "") =>
    new URL((await send(url + link, { headers: { cookie } })).headers.location).searchParams.get(
      "a",
    );
  const [link] = linksIn((await send(url)).text);
  const { cookie } = await send(`${url}/bestdeal-a?utm_source=partner`);
  expect([await tagOn(link, cookie), await tagOn(link)]).toEqual(["partner", null]);
  const [onward] = linksIn((await send(`${url}/go/monthly?affiliate=1&price=1`)).text);
  expect(await tagOn(onward)).toBe("partner");
});
