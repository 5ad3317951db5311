import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { settingsFrom } from "~/domain/settings/schema";
import { resolveSite } from "~/site/resolve-site";
import { cleanUpFunnels, startFunnel, temporaryFolder } from "../support/funnel-process";
import { send } from "../support/http-client";
import { liveSettings } from "../support/live-settings";

afterAll(cleanUpFunnels);

const dutchPages = resolveSite(settingsFrom({})).pages.filter(({ language }) => language === "nl");

async function pagesSaying(site: string, pattern: RegExp) {
  const texts = await Promise.all(
    dutchPages.map(async ({ path }) => (await send(site + path)).text),
  );
  return dutchPages.filter((_, index) => pattern.test(texts[index])).map(({ path }) => path);
}

test("past a deadline the next price and link apply everywhere, and an offer without one closes", async () => {
  const clock = join(temporaryFolder(), "clock");
  const moveTo = (time: string) => writeFileSync(clock, String(Date.parse(time) - Date.now()));
  moveTo("2031-12-31T16:50Z");
  const endsAt = "31-12-2031 18:00";
  const plans = {
    monthly: { price: 47, next: 63, endsAt, nextCheckout: "https://pay.test/later" },
    holiday: { endsAt },
  };
  const { url } = await startFunnel({
    settings: liveSettings({ markets: { nl: { plans } } }),
    env: {
      CLOCK_FILE: clock,
      NODE_OPTIONS: `--import=${new URL("../support/moved-clock.js", import.meta.url)}`,
    },
  });
  const checkout = async (plan) => (await send(`${url}/go/${plan}`)).headers.location;

  const selling = await pagesSaying(url, /€\s47\b/);
  expect(selling).toEqual(expect.arrayContaining(["/", "/vsl", "/offer", "/bestdeal"]));
  expect((await send(url)).text).toContain('role="timer"');
  expect(await checkout("monthly")).toBe("https://pay.test/nl/monthly");
  expect(await pagesSaying(url, /\/go\/holiday/)).toEqual(["/vakantiegeld"]);

  moveTo("2031-12-31T17:00:01Z");
  expect(await pagesSaying(url, /€\s47\b/)).toEqual([]);
  expect(await pagesSaying(url, /€\s63\b/)).toEqual(expect.arrayContaining(selling));
  expect((await send(url)).text).not.toContain('role="timer"');
  expect(await checkout("monthly")).toBe("https://pay.test/later");
  expect(await pagesSaying(url, /\/go\/holiday/)).toEqual([]);
  expect(await checkout("holiday")).toBe("/");
});

test("no page spells out a price or the brand", async () => {
  const prices = { monthly: 41, lifetime: 411, holiday: 311, trial: 51, "trial-30": 51 };
  const plans = Object.fromEntries(
    Object.entries(prices).map(([plan, price]) => [
      plan,
      { price, was: price * 2, next: price + 2 },
    ]),
  );
  const { url } = await startFunnel({
    settings: { brand: { name: "Capitool" }, markets: { nl: { plans } } },
  });
  expect(
    await pagesSaying(url, /€\s(49|59|69|79|399|499|599)\b|[>−-]38%<|Wolf van Washington/),
  ).toEqual([]);
});

test("a sourced claim is shown with its footnote, and only own testimonials", async () => {
  const claims = { performer1: { value: 12, source: "Jaaroverzicht 2030" } };
  const testimonials = [{ quote: "Een eigen citaat", name: "Testlid" }];
  const { url } = await startFunnel({ settings: liveSettings({ claims, testimonials }) });
  expect((await send(url)).text).toMatch(/\+12%.*<li>Jaaroverzicht 2030<\/li>/s);
  expect(await pagesSaying(url, /Een eigen citaat/)).toEqual([
    "/",
    "/capture",
    "/capture-tiktok",
    "/capture-instagram",
    "/capture-fb",
    "/start-ig",
    "/start-tt",
    "/start-x",
    "/welcome",
    "/questionnaire-fb",
    "/fb2",
    "/vsl",
    "/offer",
    "/bestdeal",
    "/bestdeal-a",
    "/vakantiegeld",
    "/waiting-list",
  ]);
});

test("the sitemap and robots file leave out gated, campaign and thank-you pages", async () => {
  const settings = liveSettings({
    publicUrl: "https://www.funnel.test",
    markets: { de: { enabled: false } },
  });
  const { url } = await startFunnel({ settings });
  const listed = [
    ...(await send(`${url}/sitemap.xml`)).text.matchAll(/<loc>https:\/\/www\.funnel\.test(.*?)</g),
  ];
  const expected = ["", "/en", "/fr"].flatMap((prefix) => [
    prefix || "/",
    ...["privacy", "support", "terms", "company"].map((page) => `${prefix}/${page}`),
  ]);
  expect(listed.map(([, path]) => path).sort()).toEqual(expected.sort());
  expect((await send(`${url}/robots.txt`)).text).toBe(
    "User-agent: *\nDisallow: /go/\nDisallow: /api/\n\nSitemap: https://www.funnel.test/sitemap.xml\n",
  );
});

test("own images replace ours, and a missing one is named with its line", async () => {
  const dir = temporaryFolder();
  const svg = '<svg xmlns="http://www.w3.org/2000/svg"/>';
  writeFileSync(join(dir, "own.svg"), svg);
  const names = ["logo", "icon", "share", "hero", "case1", "case2", "case3"];
  const { url } = await startFunnel({
    dir,
    settings: { images: Object.fromEntries(names.map((name) => [name, "own.svg"])) },
  });
  const { text } = await send(url);
  for (const name of names) {
    expect(text).toMatch(new RegExp(`(src|href|content)="[^"]*/media/${name}"`));
    expect(await send(`${url}/media/${name}`)).toMatchObject({
      text: svg,
      headers: { "content-type": "image/svg+xml" },
    });
  }
  expect(text).not.toContain("own.svg");
  expect((await send(`${url}/media/own.svg`)).status).toBe(404);
  await expect(startFunnel({ settings: "images:\n  logo: weg.png\n" })).rejects.toThrow(
    /2.*images\.logo.*no file/s,
  );
});

test("the quiz's stake stays out of every other page's examples", async () => {
  const { url } = await startFunnel({ settings: { challenge: { stake: 12_345 } } });
  expect(await pagesSaying(url, /12\.345/)).toEqual([
    "/challenge",
    "/challenge-fb",
    "/challengefb",
  ]);
});
