import { expect, test } from "vitest";
import { settingsFrom } from "~/domain/settings/schema";
import { resolveSite } from "~/site/resolve-site";
import { liveSettings } from "../../../tests/support/live-settings";
import { launchCheck } from "./launch-check";

function warned(topic, plans = {}, rest = {}) {
  const site = resolveSite(
    settingsFrom(liveSettings({ markets: { nl: { plans }, ...rest.markets }, ...rest.settings })),
  );
  const { blockers, warnings } = launchCheck(site, {
    now: Date.parse("2026-06-01"),
    hasWebhookUrl: true,
  });
  expect(blockers).toEqual([]);
  return warnings
    .filter((finding) => finding.topic === topic)
    .map(({ message }) => message)
    .join("\n");
}

const endsAt = "31-12-2026";

test("our prices are named once the operator has changed one, in every market", () => {
  expect(warned("examplePrices")).toBe("");
  const message = warned("examplePrices", { monthly: { price: 39 }, lifetime: { price: 349 } });
  expect(message).toContain("markets.nl.plans.trial.price (€59)");
  expect(message).toContain("markets.nl.plans.holiday.price (€399)");
  expect(message).toContain("markets.fr.plans.monthly.price (€59)");
  expect(message).not.toMatch(/nl\.plans\.(monthly|lifetime)/);
});

test("our price after a deadline applies only with a link of its own, and is then named", () => {
  expect(warned("examplePrices", { monthly: { endsAt } })).toContain(
    "markets.nl.plans.monthly.next (€69)",
  );
  expect(warned("examplePrices", { monthly: { endsAt, next: 69 } })).not.toContain("monthly.next");
  expect(warned("examplePrices", { monthly: { endsAt, nextCheckout: undefined } })).toBe("");
});

test.each([
  [{ lifetime: { price: 349 } }, "holiday (€399) is no cheaper than lifetime (€349)"],
  [
    { lifetime: { price: 49 }, holiday: { endsAt: "01-01-2020" } },
    "lifetime (€49) is no dearer than monthly (€49)",
  ],
  [{ monthly: { price: 89, endsAt } }, "monthly.next (€69) is not above its price (€89)"],
  [{ monthly: { price: 89, wasSource: "Prijslijst" } }, "monthly.was (€79) is not above its price"],
  [
    { holiday: { wasSource: "Prijslijst" } },
    "calls €599 the normal price, while lifetime is on sale for €499",
  ],
])("prices that contradict each other are named: %j", (plans, message) => {
  expect(warned("priceConflict")).toBe("");
  expect(warned("priceConflict", plans)).toContain(message);
});

test("a market without a trial link is told which pages no longer promise one", () => {
  expect(warned("trial")).toBe("");
  const markets = { en: { plans: { trial: { checkout: undefined } } } };
  expect(warned("trial", {}, { markets })).toContain("/join, /join-tiktok and /join-instagram");
});

test("a form that leads to a page which is off is named", () => {
  expect(warned("nextPageOff", {}, { settings: { pagesOff: ["/vsl"] } })).toMatch(
    /^\/vsl is switched off.* \/fb2 /,
  );
});

test("links that cannot carry the affiliate tag are named", () => {
  const plans = {
    monthly: { checkout: "https://whop.com/checkout/m" },
    lifetime: { checkout: "https://buy.stripe.com/l" },
  };
  const message = warned("affiliate", plans, {
    settings: { checkout: { affiliateTag: "partner" } },
  });
  expect(message).toContain("nl.plans.lifetime.checkout");
  expect(message).not.toContain("nl.plans.monthly.checkout");
  expect(warned("affiliate", plans)).toBe("");
});
