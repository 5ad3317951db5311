import { describe, expect, it } from "vitest";
import { settingsFrom } from "~/domain/settings/schema";
import { textOf } from "~/domain/text/copy";
import { copyValues } from "~/domain/text/copy-values";
import { currentOffer, nextDeadline, offersState } from "./offers";
import { planIds } from "./plans";
import { compound, pricePerDay } from "./price-figures";

const vat = { included: "incl.", excluded: "ex. ({total})" };

function shown(written, language, name) {
  return textOf(
    copyValues({ settings: settingsFrom(written), now: 0 }, { language }, vat)[name],
  )?.replace(/\s/g, " ");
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
  const live = (monthly, rest = {}) => ({
    mode: "live",
    markets: { nl: { plans: { monthly: { checkout: "https://pay.test/now", ...monthly } } } },
    ...rest,
  });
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
    const at = (now) => currentOffer({ settings, now }, "nl", "monthly");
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
      markets: { nl: { plans: { holiday: { endsAt, checkout: "https://pay.test/now" } } } },
    });
    const isClosed = (now) => currentOffer({ settings, now }, "nl", "holiday").closed;
    expect([isClosed(deadline - 1), isClosed(deadline)]).toEqual([false, true]);
  });

  it.each([29, 89])("neither announces nor charges our example after a price of %d", (price) => {
    const settings = settingsFrom(live({ price, endsAt }));
    const at = (now) => currentOffer({ settings, now }, "nl", "monthly");
    expect(at(deadline - 1)).toMatchObject({ closed: false, next: undefined, endsAt: deadline });
    expect(at(deadline).closed).toBe(true);
  });

  it("closes a plan without a link, and every plan in a full month", () => {
    const settings = settingsFrom(live({}, { spots: { capacity: 2 } }));
    const open = (purchases) =>
      planIds.filter((id) => !currentOffer({ settings, now: 0, purchases }, "nl", id).closed);
    expect([open(undefined), open(1), open(2), open(3)]).toEqual([
      ["monthly"],
      ["monthly"],
      [],
      [],
    ]);
  });

  it("gives its offers another version for every change that a page would show", () => {
    const version = (written, now = 0, purchases = 0) =>
      offersState({ settings: settingsFrom(written), now, purchases }, "nl").version;
    const rising = live({ endsAt, next: 64, nextCheckout: "https://pay.test/later" });
    const capped = live({}, { spots: { capacity: 2 } });
    const excluded = live({});
    excluded.markets.nl.vat = "excluded";
    const versions = [
      version(capped),
      version(capped, 0, 2),
      version(live({ price: 50 })),
      version(excluded),
      version(live({ endsAt })),
      version(live({ endsAt }), deadline),
      version(rising),
      version(rising, deadline),
    ];
    expect(new Set(versions).size).toBe(versions.length);
    expect(version(capped, 5, 1)).toBe(version(capped));
  });
});
