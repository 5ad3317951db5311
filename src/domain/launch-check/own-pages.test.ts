import { expect, it } from "vitest";
import { settingsFrom } from "~/domain/settings/schema";
import { resolveSite } from "~/site/resolve-site";
import { liveSettings } from "../../../tests/support/live-settings";
import { launchCheck } from "./launch-check";

function check(settings) {
  const site = resolveSite(settingsFrom(liveSettings(settings)));
  return launchCheck(site, { now: Date.parse("2026-06-01"), hasWebhookUrl: true });
}

const about = (findings, topics) => findings.filter(({ topic }) => topics.test(topic));

it("warns of each typed-out price and return, with its key", () => {
  const sections = [{ type: "capture" }, { type: "text", texts: { "text.body": "Voor 49 euro" } }];
  const ads = [{ when: { utm_term: "a" }, headline: "Haal 84%" }];
  const { blockers, warnings } = check({
    texts: { "nl.capture.offer": "Nu € 59", "nl.capture.heading": "Voor {monthly}" },
    pages: {
      "/own": { from: "/capture", headline: "Tot +149%", title: "20% korting", ads, sections },
    },
  });
  expect(blockers).toEqual([]);
  expect(about(warnings, /^typed/).map(({ topic, keys }) => `${topic} ${keys}`)).toEqual([
    "typedPrice texts.nl.capture.offer",
    "typedReturn pages./own.headline",
    "typedPrice pages./own.title",
    "typedReturn pages./own.ads.0.headline",
    "typedPrice pages./own.sections.1.texts.text.body",
  ]);
});

it.each([
  [{ from: "/capture", next: "/go/yearly" }],
  [{ from: "/capture", sections: [{ type: "capture" }, { type: "button", link: "/go/yearly" }] }],
])("blocks %j while that plan has no link", (entry) => {
  const yearly = { interval: "year", price: 399, listed: false };
  const withPlan = (plan) =>
    check({ pages: { "/own": entry }, markets: { nl: { plans: { yearly: plan } } } });
  expect(withPlan(yearly).blockers).toMatchObject([{ topic: "checkout", pages: ["/own"] }]);
  const { blockers, warnings } = withPlan({ ...yearly, checkout: "https://pay.test/yearly" });
  expect([...blockers, ...about(warnings, /nextPageOff/)]).toEqual([]);
});

it("names a copy whose button promises a gain, unless it is reworded there", () => {
  const sections = [{ type: "capture", texts: { "capture-proof.form.submit": "Kijk mee" } }];
  const pages = { "/same": { from: "/capture-fb" }, "/other": { from: "/capture-fb", sections } };
  expect(about(check({ pages }).warnings, /gainPromise/)[0].pages).toEqual([
    "/capture-fb",
    "/same",
  ]);
});

const trialOff = { markets: { nl: { plans: { trial: { enabled: false } } } } };

it.each([
  [{ from: "/capture" }, {}, 0],
  [{ from: "/start-ig", next: "/go/trial" }, {}, 0],
  [{ from: "/capture", next: "/welcome" }, {}, 0],
  [{ from: "/questionnaire-fb" }, {}, 0],
  [{ from: "/capture" }, trialOff, 1],
  [{ from: "/capture", next: "/go/trial" }, trialOff, 1],
  [{ from: "/capture", next: "/go/monthly" }, {}, 1],
  [{ from: "/start-ig" }, {}, 1],
  [{ from: "/start-ig", headline: "Meld je gratis aan" }, {}, 0],
])("a trial in the headline of %j, with %j, gets %i warnings", (entry, settings, count) => {
  const pages = { "/own": { headline: "Probeer 7 dagen gratis", ...entry } };
  expect(about(check({ ...settings, pages }).warnings, /typedTrial/)).toHaveLength(count);
});
