import { expect, test } from "vitest";
import { claimIds } from "~/domain/catalogue/claims";
import { settingsFrom } from "~/domain/settings/schema";
import { resolveSite } from "~/site/resolve-site";
import { liveSettings } from "../../../tests/support/live-settings";
import { launchCheck } from "./launch-check";

const now = Date.parse("2026-06-01T12:00Z");
const [past, future] = ["01-01-2026", "01-01-2027"];
const challengePages = ["/challenge", "/challenge-fb", "/challengefb"];

function check(overrides, hasWebhookUrl = true) {
  return launchCheck(resolveSite(settingsFrom(liveSettings(overrides))), { now, hasWebhookUrl });
}
const plan = (market, id, keys) => ({ markets: { [market]: { plans: { [id]: keys } } } });
const unlinked = { checkout: undefined, nextCheckout: undefined };
const warned = (...args) =>
  check(...args)
    .warnings.map(({ message }) => message)
    .join("\n");

test.each([
  [{}, []],
  [{ mode: "preview", publicUrl: undefined }, ["publicUrl"]],
  [{ publicUrl: "https://www.example.nl" }, ["publicUrl"]],
  [
    { company: { vatNumber: undefined, name: "Voorbeeld B.V." } },
    ["company.name", "company.vatNumber"],
  ],
  [{ company: { supportEmail: undefined } }, ["company.supportEmail"]],
  [{ challenge: { source: undefined } }, ["challenge.source"]],
  [{ challenge: { source: undefined }, pagesOff: challengePages.slice(1) }, ["challenge.source"]],
  [{ challenge: { source: undefined }, pagesOff: challengePages }, []],
  [plan("fr", "monthly", unlinked), ["markets.fr.plans.monthly.checkout"]],
  [
    plan("fr", "monthly", { checkout: "https://pay.example.com/1" }),
    ["markets.fr.plans.monthly.checkout"],
  ],
  [{ ...plan("fr", "monthly", unlinked), pagesOff: ["/fr"] }, []],
  [{ markets: { fr: { enabled: false, plans: { monthly: unlinked } } } }, []],
  [plan("en", "trial", unlinked), []],
  [
    { ...plan("nl", "trial", unlinked), pagesOff: ["/welcome"] },
    ["markets.nl.plans.trial.checkout"],
  ],
  [
    plan("de", "monthly", { endsAt: future, next: 65, nextCheckout: undefined }),
    ["markets.de.plans.monthly.nextCheckout"],
  ],
  [plan("de", "monthly", { endsAt: future, nextCheckout: undefined }), []],
  [
    plan("de", "monthly", { ...unlinked, next: 65, endsAt: past }),
    ["markets.de.plans.monthly.nextCheckout"],
  ],
  [plan("de", "lifetime", { endsAt: future, nextCheckout: undefined }), []],
  [plan("de", "lifetime", { ...unlinked, endsAt: past }), []],
])("%j is blocked by %j", (overrides, keys) => {
  expect(check(overrides).blockers.flatMap(({ set }) => Object.keys(set))).toEqual(keys);
});

const trade = {
  politician: "A senator",
  position: "Senator",
  owner: "Self",
  stock: { ticker: "TEST", name: "Test", type: "Stock" },
  transaction: { type: "Purchase", amount: "$1,001", date: past, disclosureDate: past },
  performance: { priceChangeSinceTrade: 1, spyChangeSinceTrade: 1 },
};
const sourced = Object.fromEntries(claimIds.map((id) => [id, { source: "Register" }]));

test.each([
  [/members \(90,000\)/, {}, { claims: { members: { value: 1250, source: "Register" } } }],
  [/Claims without/, {}, { claims: sourced }],
  [
    /left off .marketing: TEST/,
    { trades: [trade] },
    { trades: [{ ...trade, source: "Register" }] },
  ],
  [/friends' e-mail/, {}, { challenge: { friends: "link" } }],
  [/friends' e-mail|In the quiz/, {}, { pagesOff: challengePages }],
  [/case1 .*49\.42%.*47\.94%/, {}, { challenge: { case1: { profit: "7.190,57" } } }],
  [/case2 states/, { challenge: { case2: { endPrice: 40 } } }, {}],
  [
    /"Start met winnen op de markt" on .capture-fb/,
    { texts: { "nl.capture-proof.form.submit": "Start met winnen op de markt" } },
    { texts: { "nl.capture-proof.form.submit": "Kijk mee" } },
  ],
  [/on .start-ig, .start-tt/, {}, { texts: { "nl.lead-popup.form.submit": "Kijk mee" } }],
  [
    /promises a gain/,
    {},
    { pagesOff: ["/capture-fb", "/start-ig", "/start-tt", "/start-x", "/fb2"] },
  ],
  [/Most Popular/, {}, { claims: { mostPopular: { source: "Verkopen in mei" } } }],
  [
    /our example figure: case1 \(\+66%/,
    { claims: { case1: { source: "Register" } } },
    { claims: { case1: { source: "Register", value: 66 } } },
  ],
  [
    /videos.vsl names a showcase/,
    { videos: { vsl: "https://vimeo.com/showcase/123" } },
    { videos: { vsl: "https://vimeo.com/showcase/123/video/456" } },
  ],
  [
    /case2 is your trade, .* boughtOn, endedOn and profit/,
    { challenge: { case2: { name: "T. Tester", buyPrice: 5, endPrice: 6 } } },
    { challenge: { case2: { profit: 5 } } },
  ],
  [/drafts/, {}, { legal: { reviewed: true } }],
  [
    /\/en\/privacy is switched off/,
    { pagesOff: ["/en/privacy"] },
    { markets: { en: { enabled: false } } },
  ],
  [
    /privacy is switched off/,
    { pagesOff: ["/privacy"] },
    { pagesOff: ["/fr/privacy", "/fr/waiting-list"] },
  ],
  [
    /1 January 2026, so it now costs €69/,
    plan("nl", "monthly", { endsAt: past }),
    plan("nl", "monthly", { endsAt: future }),
  ],
  [
    /offer is closed/,
    plan("nl", "holiday", { endsAt: past }),
    plan("en", "holiday", { endsAt: past }),
  ],
])("warns of %s only where it applies", (warning, applies, settled) => {
  expect(warned(applies)).toMatch(warning);
  expect(check(applies).blockers).toEqual([]);
  expect(warned(settled)).not.toMatch(warning);
});

test("a former price is asked a source for until it has one", () => {
  const keys = (overrides) => check(overrides).warnings.flatMap(({ set }) => Object.keys(set));
  const key = "markets.nl.plans.holiday.wasSource";
  expect(keys({})).toContain(key);
  expect(keys(plan("nl", "holiday", { wasSource: "Mei" }))).not.toContain(key);
});

test("a webhook may come from the environment or from the settings", () => {
  const destinations = [{ name: "make", url: "https://hooks.test/1" }];
  expect(warned({}, false)).toContain("No webhook");
  expect(warned({}, true) + warned({ destinations }, false)).not.toContain("No webhook");
});
