import { expect, test } from "vitest";
import { allPlanIds, findPlan, plansOf } from "~/domain/catalogue/market-plans";
import { currentOffer } from "~/domain/catalogue/offers";
import { planIds } from "~/domain/catalogue/plans";
import { settingsFrom } from "./schema";

const yearly = { name: "Jaarlijks", interval: "year", price: "399" };
const withPlans = (plans) => settingsFrom({ markets: { nl: { plans } } });

test("a market has the built-in plans and then its own", () => {
  const settings = withPlans({ yearly });
  expect(plansOf(settings, "nl").map(({ id }) => id)).toEqual([...planIds, "yearly"]);
  expect(findPlan(settings, "nl", "yearly")).toMatchObject({ price: 39900, listed: true });
  expect(findPlan(settings, "en", "yearly")).toBeUndefined();
  expect(findPlan(settings, "nl", "constructor")).toBeUndefined();
  expect(allPlanIds(settings)).toEqual([...planIds, "yearly"]);
});

test.each(["jaar", "half-year", "12_maanden", "monthly2", "monthly-pro", "trial-60", "bimonthly"])(
  "%s is an id",
  (id) => expect(findPlan(withPlans({ [id]: yearly }), "nl", id)).toBeDefined(),
);

test.each([
  ["montly", /"monthly"/],
  ["Monthly", /"monthly"/],
  ["life-time", /"lifetime"/],
  ["trail", /"trial"/],
  ["trial30", /"trial-30"/],
  ["Jaar", /lower-case/],
  ["per jaar", /lower-case/],
  ["a/b", /lower-case/],
  ["constructor", /lower-case/],
  ["j".repeat(41), /up to 40/],
])("%s is refused", (id, cause) => expect(() => withPlans({ [id]: yearly })).toThrow(cause));

test("an own plan needs its price and interval, and a built-in plan keeps its interval", () => {
  expect(() => withPlans({ yearly: { price: 399 } })).toThrow(/interval/);
  expect(() => withPlans({ yearly: { interval: "year" } })).toThrow(/price/);
  expect(() => withPlans({ monthly: { interval: "year" } })).toThrow(/one of month/);
});

test("a market has at most twenty plans of its own", () => {
  const many = (length) => Object.fromEntries(Array.from({ length }, (_, n) => [`p${n}`, yearly]));
  expect(plansOf(withPlans(many(20)), "nl")).toHaveLength(25);
  expect(() => withPlans(many(21))).toThrow(/at most 20/);
});

test("a plan is closed where it is switched off or missing, also in a preview", () => {
  const shop = { settings: withPlans({ yearly, lifetime: { enabled: "nee" } }), now: 0 };
  expect(currentOffer(shop, "nl", "yearly").closed).toBe(false);
  expect(currentOffer(shop, "de", "yearly").closed).toBe(true);
  expect(currentOffer(shop, "nl", "lifetime").closed).toBe(true);
});
