import { randomUUID } from "node:crypto";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { startCachingProxy } from "../support/caching-proxy";
import { openDatabaseFile } from "../support/database-file";
import { cleanUpFunnels, type Funnel, startFunnel } from "../support/funnel-process";
import { postForm, send } from "../support/http-client";
import { rewriteSettings } from "../support/rewrite-settings";
import { formIdIn, headlines, newPhone, phoneIn, variantIn } from "../support/split-tests";

afterAll(cleanUpFunnels);

const pages = { "/zomer": { from: "/capture", headline: headlines.a } };
const kop = { page: "/zomer", variants: { a: {}, b: { headline: headlines.b } } };
const settings = { pages, experiments: { kop } };
/** Nearly everyone who takes part gets B, so the control is no coincidence. */
const mostlyB = {
  ...kop,
  variants: { a: { weight: 0.01 }, b: { ...kop.variants.b, weight: 1000 } },
};
const googlebot = { "user-agent": "Mozilla/5.0 (compatible; Googlebot/2.1)" };
const granted = `granted.${Date.now()}`;

/** Stops the funnel, which stores what waits, and returns each visitor's variant by their id. */
async function exposuresOf(funnel: Funnel) {
  await funnel.stop();
  const rows = openDatabaseFile(funnel).prepare("select session_id, variant from exposures").all();
  return Object.fromEntries(rows.map(({ session_id, variant }) => [session_id, "ab"[variant]]));
}

test("the first response is the variant, with the scripts of the plain page and no more", async () => {
  const { url } = await startFunnel({ settings });
  const { page } = await phoneIn("b", `${url}/zomer`);
  const scripts = ({ text }) => text.match(/<script\b[^>]*>/g);
  expect(page.text).not.toContain(headlines.a);
  expect(scripts(page)).toEqual(scripts(await send(`${url}/capture`)));
  expect((await newPhone().open(`${url}/capture`)).cookie).toBe("");
});

test("visitors keep their variant on another instance, and are counted once under one id", async () => {
  const first = await startFunnel({ settings });
  const phones = Array.from({ length: 40 }, () => newPhone());
  const seen = {};
  for (const [index, phone] of phones.entries()) {
    const page = await phone.open(`${first.url}/zomer${index % 2 ? "?utm_source=ig" : ""}`);
    expect(page.cookie.match(/session_id=/g)).toHaveLength(1);
    seen[phone.cookies.session_id] = variantIn(page);
    const again = await phone.open(`${first.url}/zomer`);
    expect([variantIn(again), again.cookie]).toEqual([variantIn(page), ""]);
  }
  expect(new Set(Object.values(seen))).toEqual(new Set(["a", "b"]));
  expect(await exposuresOf(first)).toEqual(seen);

  const other = await startFunnel({ settings });
  for (const { open, cookies } of phones) {
    expect(variantIn(await open(`${other.url}/zomer`))).toBe(seen[cookies.session_id]);
  }
});

test("an id from an earlier visit is renewed on entering a test, so that the variant lasts", async () => {
  const { url } = await startFunnel({ settings });
  const id = randomUUID();
  const phone = newPhone({ session_id: id });
  expect((await phone.open(`${url}/zomer`)).headers["set-cookie"]).toEqual([
    expect.stringContaining(`session_id=${id}; Max-Age=7776000;`),
    expect.stringMatching(/^split_tests=\w+-in; Max-Age=7776000;/),
  ]);
  expect((await phone.open(`${url}/zomer`)).cookie).toBe("");
});

test("1,000 visitors without cookies split evenly behind a cache that held the page", async () => {
  const funnel = await startFunnel({ settings: { pages } });
  const proxy = await startCachingProxy(funnel.url);
  onTestFinished(proxy.close);
  for (const _ of [1, 2]) await newPhone().open(`${proxy.url}/zomer`);
  expect(proxy.reused()).toBe(1);

  await rewriteSettings(funnel, settings);
  await send(`${proxy.url}/zomer`, { headers: googlebot });
  const seen = {};
  for (let visitor = 0; visitor < 1000; visitor++) {
    const { open, cookies } = newPhone();
    const page = await open(`${proxy.url}/zomer`);
    seen[cookies.session_id] = variantIn(page);
  }
  expect(Object.keys(seen)).toHaveLength(1000);
  // Five standard deviations, which a fair split passes once in two million runs.
  expect(Math.abs(Object.values(seen).filter((name) => name === "b").length - 500)).toBeLessThan(
    80,
  );
  expect(proxy.reused()).toBe(1);
  expect(await exposuresOf(funnel)).toEqual(seen);
}, 120_000);

test("a 304 confirms only the visitor's own variant, and not once the test is over", async () => {
  const funnel = await startFunnel({ settings });
  const address = `${funnel.url}/zomer`;
  const [a, b] = [await phoneIn("a", address), await phoneIn("b", address)];
  const holdingB = { headers: { "if-none-match": b.page.headers.etag } };
  const unchanged = await b.open(address, holdingB);
  expect([unchanged.status, unchanged.headers["cache-control"]]).toEqual([
    304,
    "private, no-cache",
  ]);
  expect(variantIn(await a.open(address, holdingB))).toBe("a");

  await rewriteSettings(funnel, { pages, experiments: { kop: { ...kop, status: "paused" } } });
  const paused = await b.open(address, holdingB);
  expect([variantIn(paused), paused.headers["cache-control"]]).toEqual(["a", "public, no-cache"]);
  await rewriteSettings(funnel, settings);
  expect(variantIn(await b.open(address))).toBe("b");
});

test("bots, HEAD and the operator get the control, no cookie and no place in the figures", async () => {
  const password = "a long password";
  const funnel = await startFunnel({
    settings: { pages, experiments: { kop: mostlyB } },
    env: { ADMIN_PASSWORD: password },
  });
  const address = `${funnel.url}/zomer`;
  const signIn = await postForm(`${funnel.url}/admin/sign-in`, { password });
  const siteWide = signIn.headers["set-cookie"].filter((line) => /Path=\/(;|$)/.test(line));
  expect(siteWide).toEqual([expect.stringMatching(/^operator=1;/)]);

  const control = await send(address, { headers: googlebot });
  expect(variantIn(control)).toBe("a");
  for (const reply of [
    control,
    await send(address),
    await send(address, { headers: { "user-agent": "facebookexternalhit/1.1" } }),
    await newPhone().open(address, { method: "HEAD" }),
    await newPhone({ operator: "1", session_id: randomUUID() }).open(address),
  ]) {
    const { etag, "cache-control": caching } = reply.headers;
    expect([etag, caching, reply.cookie]).toEqual([control.headers.etag, "private, no-cache", ""]);
  }
  await postForm(address, { _form: formIdIn(control) });
  expect(await funnel.leads()).toMatchObject([{ experiments: null }]);
  expect(await exposuresOf(funnel)).toEqual({});
});

test.each([{ "sec-purpose": "prefetch;prerender" }, { "x-purpose": "preview" }])(
  "a page fetched with %j may be shown, so it is the page that the visitor keeps",
  async (headers) => {
    const funnel = await startFunnel({ settings: { pages, experiments: { kop: mostlyB } } });
    const address = `${funnel.url}/zomer`;
    const [newcomer, known] = [newPhone(), await phoneIn("b", address)];
    expect(variantIn(await newcomer.open(address, { headers }))).toBe("a");
    expect(variantIn(await newcomer.open(address))).toBe("a");
    expect(variantIn(await known.open(address, { headers }))).toBe("b");
    const exposed = Object.entries(await exposuresOf(funnel)).filter(([, name]) => name === "b");
    expect(exposed).toEqual([[known.cookies.session_id, "b"]]);
    expect(newcomer.cookies.session_id).toBeUndefined();
  },
);

test("whoever saw the control before consenting keeps it, and stays out of that run only", async () => {
  const tracking = { countingNeedsConsent: true };
  const funnel = await startFunnel({
    settings: { pages, tracking, experiments: { kop: mostlyB } },
  });
  const address = `${funnel.url}/zomer`;
  const [late, alike] = [newPhone(), newPhone()];
  for (const { open } of [late, alike]) expect(variantIn(await open(address))).toBe("a");
  // What is kept before consent tells no two visitors apart.
  expect(late.cookies).toEqual({ split_tests: alike.cookies.split_tests });

  Object.assign(late.cookies, { consent: granted, session_id: randomUUID() });
  expect(variantIn(await late.open(address))).toBe("a");
  const early = newPhone({ consent: granted });
  expect(variantIn(await early.open(address))).toBe("b");
  early.cookies.consent = `refused.${Date.now()}`;
  expect(variantIn(await early.open(address))).toBe("a");
  expect(await exposuresOf(funnel)).toEqual({ [early.cookies.session_id]: "b" });

  const changed = { ...mostlyB, goal: "sale" };
  const next = await startFunnel({ settings: { pages, tracking, experiments: { kop: changed } } });
  expect(variantIn(await late.open(`${next.url}/zomer`))).toBe("b");
  expect(late.cookies.split_tests).toMatch(/^\w+-in$/);
});

test("an ad's headline shows in every variant, and its visitors stay out of a test of headlines", async () => {
  const ads = [{ when: { utm_content: "senaat" }, headline: "De Senaat kocht weer" }];
  const fields = [{ name: "phone", type: "phone", label: "Mobiel nummer" }];
  const funnel = await startFunnel({
    settings: {
      pages: { "/zomer": { ...pages["/zomer"], ads }, "/winter": { from: "/capture", ads } },
      experiments: {
        kop: mostlyB,
        veld: { page: "/winter", variants: { a: { weight: 0.01 }, b: { fields, weight: 1000 } } },
      },
    },
  });
  const [hidden, open] = [newPhone(), newPhone()];
  const viaAd = (path) => `${funnel.url}${path}?utm_content=senaat`;
  expect(variantIn(await hidden.open(viaAd("/zomer")))).toBe(ads[0].headline);
  expect(variantIn(await hidden.open(`${funnel.url}/zomer`))).toBe("a");

  const page = await open.open(viaAd("/winter"));
  expect(variantIn(page)).toBe(ads[0].headline);
  expect(page.text).toContain('name="phone"');
  expect(await exposuresOf(funnel)).toEqual({ [open.cookies.session_id]: "b" });
});

test("a gated page keeps its variant behind the gate", async () => {
  const funnel = await startFunnel({
    settings: {
      experiments: {
        poort: {
          page: "/marketing",
          variants: {
            a: { title: "Versie A", weight: 0.01 },
            b: { title: "Versie B", weight: 1000 },
          },
        },
      },
    },
    env: { ACCESS_CODE: "sesam-open-u" },
  });
  const [address, phone] = [`${funnel.url}/marketing`, newPhone()];
  const form = { "content-type": "application/x-www-form-urlencoded" };
  const replies = [
    await phone.open(address),
    await phone.open(address, { headers: form, body: "code=sesam-open-u" }),
    await phone.open(address),
  ];
  for (const { text } of replies) expect(text).toContain("<title>Versie B");
  expect(replies.map(({ text }) => text.includes('name="code"'))).toEqual([true, false, false]);
  expect(await exposuresOf(funnel)).toEqual({ [phone.cookies.session_id]: "b" });
});
