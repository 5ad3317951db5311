import { expect, it } from "vitest";
import { settingsFrom } from "~/domain/settings/schema";
import { resolveSite } from "~/site/resolve-site";
import { liveSettings } from "../../../tests/support/live-settings";
import { launchCheck } from "./launch-check";

const yearly = { name: "Jaarlijks", interval: "year", price: 399 };

function check({ b, page = "/own", status, own }) {
  const settings = liveSettings({
    pages: { "/own": { from: "/capture", ...own } },
    experiments: b ? { kop: { page, status, variants: { a: {}, b } } } : {},
  });
  settings.markets.nl.plans.yearly = yearly;
  const site = resolveSite(settingsFrom(settings));
  return launchCheck(site, { now: Date.parse("2026-06-01"), hasWebhookUrl: true });
}

it.each(["/own", "/", "/fb2", "/challenge"])("says nothing twice of %s under test", (page) => {
  const own = { headline: "7 dagen gratis, daarna € 49", next: "/support" };
  expect(check({ own, page, b: { title: "Anders" } })).toEqual(check({ own }));
});

it("asks for the checkout link of a plan that a variant leads to", () => {
  const b = { next: "/go/yearly" };
  expect(
    check({ b })
      .blockers.map(({ message }) => message)
      .join(),
  ).toMatch(/missing for yearly .* \/own \(variant b of kop\)/);
});

it("warns of a variant's typed figures and unkept trial, until its test has ended", () => {
  const b = { headline: "Tot +149%", title: "7 dagen gratis", next: "/support" };
  const typed = (status) =>
    check({ b, status })
      .warnings.filter(({ topic }) => topic.startsWith("typed"))
      .map(({ topic, keys }) => `${topic} ${keys}`);
  expect(typed("running")).toEqual([
    "typedReturn experiments.kop.variants.b.headline",
    "typedTrial experiments.kop.variants.b.title",
  ]);
  expect(typed("ended")).toEqual([]);
});
