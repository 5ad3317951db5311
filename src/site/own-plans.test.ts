import { describe, expect, test, vi } from "vitest";
import { launchCheck } from "~/domain/launch-check/launch-check";
import { settingsFrom } from "~/domain/settings/schema";
import { languages } from "~/domain/text/language";
import { liveSettings } from "../../tests/support/live-settings";
import { pageHtml, pageText } from "../../tests/support/page-text";
import { resolveSite } from "./resolve-site";

vi.mock("virtual:browser-manifest", () => ({ default: undefined }));

const checkout = "https://pay.test/own";
const yearly = { name: "Jaarlid", interval: "year", price: 399, checkout };
const dutch = (plans, rest = {}) => liveSettings({ markets: { nl: { plans } }, ...rest });
const sold = (html) => [
  ...new Set([...html.matchAll(/href="\/go\/([\w-]+)/g)].map(([, id]) => id)),
];

describe("a yearly plan", () => {
  test.each([
    ["nl", "/", /€ 399 per jaar, incl\. btw Dat is € 33,25 per maand: € 189 per jaar minder/],
    ["en", "/en", /€399 per year, Ex\. VAT \(€482\.79 incl\. VAT\) .*€309 per year less/],
    ["fr", "/fr", /399 € par an, TTC Soit 33,25 € par mois : 309 € de moins par an/],
    ["de", "/de", /399 € pro Jahr, inkl\. MwSt\. .*189 € pro Jahr weniger/],
  ])("stands between monthly and lifetime in %s", (market, path, words) => {
    const settings = liveSettings({ markets: { [market]: { plans: { yearly } } } });
    expect(sold(pageHtml(settings, path))).toEqual(["monthly", "yearly", "lifetime"]);
    expect(pageText(settings, path)).toMatch(words);
  });

  test("is on every price list of its market, and on no other", () => {
    const settings = dutch({ yearly });
    for (const path of ["/offer", "/vsl", "/marketing"]) {
      expect(pageHtml(settings, path), path).toContain("/go/yearly?price=39900");
    }
    expect(pageText(settings, "/marketing")).toContain("Yearly");
    expect(pageHtml(settings, "/en")).not.toContain("yearly");
  });

  test.each(languages)("renews by the terms and the questions in %s", (market) => {
    const settings = liveSettings({ markets: { [market]: { plans: { yearly } } } });
    const prefix = market === "nl" ? "" : `/${market}`;
    const renews = /elk jaar verlengd|Renews every year|chaque année|jedes Jahr/;
    expect(pageText(settings, `${prefix}/support`)).toMatch(renews);
    const terms = pageText(settings, `${prefix}/terms`);
    expect(terms).toMatch(/Jaarlid ?: (€ ?399|399 €)/);
    expect(terms).toMatch(/half jaar of jaar|or yearly|ou annuel|oder ein Jahr/);
  });

  test("claims no saving that it does not give", () => {
    const text = (plans) => pageText(dutch(plans), "/");
    expect(text({ yearly: { ...yearly, price: 600 } })).toContain("omgerekend € 50 per maand");
    expect(text({ yearly: { ...yearly, price: 600 } })).not.toContain("Bespaar");
    expect(text({ yearly, monthly: { enabled: false } })).not.toMatch(/Bespaar|minder dan bij/);
  });

  test("is sold by its link alone when it is unlisted", () => {
    const settings = dutch({ yearly: { ...yearly, listed: false } });
    for (const path of ["/", "/offer", "/terms", "/support"]) {
      expect(pageText(settings, path), path).not.toMatch(/Jaarlid|399/);
    }
    expect(pageText(settings, "/terms")).toContain("half jaar of jaar");
  });

  test("has placeholders, which a market without it withholds", () => {
    const text = "Slechts {yearly} ({yearlyPerMonth} per maand, {yearlyDiscountOnMonthly} minder)";
    const texts = { "nl.landing.hero.intro": text, "en.landing.hero.intro": text };
    const settings = dutch({ yearly }, { texts });
    expect(pageText(settings, "/")).toContain("Slechts € 399 (€ 33,25 per maand, 32% minder)");
    expect(pageText(settings, "/en")).not.toContain("Slechts");
  });
});

test("a plan's id takes over no placeholder that means something else", () => {
  const plans = { total: yearly, product: yearly, "monthly-next": yearly };
  const texts = { "nl.landing.hero.intro": "{product} {productPlan} {total} {monthlyNext}" };
  const text = pageText({ markets: { nl: { plans } }, texts }, "/");
  expect(text).toContain("De Wolf van Washington € 399 € 399 € 69");
  expect(text).toMatch(/75 van (de )?100/);
});

test("a page chooses its plans, and its other sections follow", () => {
  const sections = [
    { type: "hero" },
    { type: "membership", plans: "yearly, trial-30" },
    { type: "sticky-bar" },
  ];
  const plans = { yearly: { ...yearly, listed: false } };
  const settings = dutch(plans, { pages: { "/jaar": { from: "/", sections } } });
  expect(sold(pageHtml(settings, "/jaar"))).toEqual(["yearly", "trial-30"]);
  expect(pageText(settings, "/jaar")).toContain("€ 399 per jaar 30 dagen geld terug Word lid");
});

test("a plan that is switched off leaves every page, also in a preview", () => {
  const off = { enabled: false };
  const settings = { markets: { nl: { plans: { lifetime: off, holiday: off } } } };
  for (const path of ["/", "/offer", "/vsl", "/bestdeal", "/vakantiegeld", "/marketing"]) {
    expect(pageHtml(settings, path), path).not.toMatch(/go\/(lifetime|holiday)|€\s?[34]99/);
  }
});

describe("the launch check", () => {
  const check = (written) =>
    launchCheck(resolveSite(settingsFrom(written)), { now: Date.now(), hasWebhookUrl: true });
  const warned = (written, topic) => check(written).warnings.filter((one) => one.topic === topic);
  const unlinked = { checkout: undefined };

  test("blocks a listed plan without a link, and only warns of an unlisted one", () => {
    expect(check(dutch({ yearly })).blockers).toEqual([]);
    const [blocker] = check(dutch({ yearly: { ...yearly, ...unlinked } })).blockers;
    expect(Object.keys(blocker.set)).toEqual(["markets.nl.plans.yearly.checkout"]);
    const hidden = dutch({ yearly: { ...yearly, ...unlinked, listed: false } });
    expect(check(hidden).blockers).toEqual([]);
    expect(warned(hidden, "planLink")).toHaveLength(1);
  });

  test.each(["lifetime", "holiday"])("offers to switch off %s, which settles it", (id) => {
    const [blocker] = check(dutch({ [id]: unlinked })).blockers;
    expect(blocker.switchOffPlans).toEqual({ [`markets.nl.plans.${id}.enabled`]: false });
    expect(check(dutch({ [id]: { ...unlinked, enabled: false } })).blockers).toEqual([]);
  });

  test.each([
    ["year", 399, []],
    ["year", 33, ["periodsReversed"]],
    ["year", 499, ["aboveLifetime"]],
    ["quarter", 149, ["dearerThanMonthly"]],
    ["week", 49, ["periodsReversed"]],
    ["once", 19, []],
  ])("finds in a plan per %s at %i: %j", (interval, price, conflicts) => {
    const found = warned(dutch({ own: { interval, price, checkout } }), "priceConflict");
    expect(found.map(({ conflict }) => conflict)).toEqual(conflicts);
  });

  test("names a plan that a page chooses and its market lacks", () => {
    const sections = [{ type: "hero" }, { type: "membership", plans: ["monthly", "yeraly"] }];
    const [finding] = warned(
      dutch({}, { pages: { "/a": { from: "/", sections } } }),
      "unknownPlan",
    );
    expect(finding.message).toMatch(/^\/a names yeraly/);
  });
});
