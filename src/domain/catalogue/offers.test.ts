import { describe, expect, it } from "vitest";
import { settingsFrom } from "~/domain/settings/schema";
import { textOf } from "~/domain/text/copy";
import { copyValues } from "~/domain/text/copy-values";
import { currentOffer, nextDeadline } from "./offers";
import { compound, pricePerDay } from "./price-figures";

const vat = { included: "incl.", excluded: "ex. ({total})" };

function shown(written, language, name) {
  return textOf(copyValues(settingsFrom(written), { language }, 0, vat)[name])?.replace(/\s/g, " ");
}

it.each([
  ["nl", "monthly", "€ 49"],
  ["nl", "monthlyDiscount", "38%"],
  ["nl", "monthlyNext", "€ 69"],
  ["nl", "paybackMonths", "10"],
  ["nl", "holidaySaving", "€ 200"],
  ["nl", "trial", "€ 59"],
  ["en", "monthlyDiscount", "25%"],
  ["en", "monthlyVat", "ex. (€71.39)"],
  ["fr", "monthlyDiscount", "9 %"],
  ["de", "lifetime", "499 €"],
])("%s shows {%s} as %s", (language, name, text) => {
  expect(shown({}, language, name)).toBe(text);
});

it("computes the examples from the prices", () => {
  expect(pricePerDay(39_900)).toBe(109);
  expect([1, 2, 3].map((years) => compound(2200, 35, years))).toEqual([2970, 4010, 5413]);
});

describe("a live funnel", () => {
  const live = (monthly) => ({ mode: "live", markets: { nl: { plans: { monthly } } } });
  const endsAt = "31-12-2026 18:00";
  const deadline = Date.parse("2026-12-31T17:00Z");

  it("withholds a former price or claim without a source, and a rise without a date", () => {
    for (const name of ["monthlyFormer", "monthlyDiscount", "monthlyNext", "members"]) {
      expect(shown(live({}), "nl", name)).toBeUndefined();
    }
    expect(shown(live({ wasSource: "Prijs tot 1 mei" }), "nl", "monthlyFormer")).toBe("€ 79");
  });

  it("moves to the next price and link at the deadline", () => {
    const links = { checkout: "https://pay.test/now", nextCheckout: "https://pay.test/later" };
    const settings = settingsFrom(live({ endsAt, ...links }));
    const at = (now) => currentOffer(settings, "nl", "monthly", now);
    expect(at(deadline - 1)).toMatchObject({ price: 4900, next: 6900, checkout: links.checkout });
    expect(at(deadline)).toEqual({ price: 6900, checkout: links.nextCheckout, closed: false });
    expect([nextDeadline(settings, 0), nextDeadline(settings, deadline)]).toEqual([
      deadline,
      Infinity,
    ]);
  });

  it("closes an offer that has no next price", () => {
    const settings = settingsFrom({
      mode: "live",
      markets: { nl: { plans: { holiday: { endsAt } } } },
    });
    expect(currentOffer(settings, "nl", "holiday", deadline).closed).toBe(true);
  });
});
