import fc from "fast-check";
import { expect, test } from "vitest";
import { appraise } from "./appraisal";
import { investmentIn, mergeInvestments } from "./investment";

const today = "2026-07-31";
const unknown = { churn: null, customerValue: null };
const known = { churn: 0.5, customerValue: 100_00 };

/** Customers who came on 1 July, and paid € 40 each on the 10th. */
function customers(count, { source = "facebook", day = "2026-07-01", ...more } = {}) {
  const buyers = Array.from({ length: count }, (_, index) => {
    return { key: `${source} ${day} ${index}`, day, isForeign: false };
  });
  return { source, buyers, payments: [{ day: "2026-07-10", cents: count * 40_00 }], ...more };
}
const spent = (euros, day = "2026-07-01") => [
  {
    platform: "meta",
    from: day,
    to: day,
    cents: euros * 100,
    settledCents: day < today ? euros * 100 : 0,
  },
];
const appraised = (parts, spend, assumptions = known) =>
  appraise(investmentIn([parts].flat(), spend), assumptions);
const verdict = (...given) => appraised(...given).onSpend?.verdict;

test("fewer than ten customers never give a verdict or a projection, whatever they cost or paid", () => {
  fc.assert(
    fc.property(fc.nat(9), fc.integer({ min: 1, max: 1e6 }), fc.nat(1e6), (n, euros, recurring) => {
      const few = customers(n, { recurring });
      expect(verdict(few, spent(euros), unknown)).toBe("tooEarly");
      expect(verdict(few, spent(euros))).toBe(euros > 1000 ? "costly" : "tooEarly");
      expect(appraised(few, spent(euros)).onSpend?.projected).toBeNull();
      expect(verdict(few, spent(euros, today))).toBe("tooEarly");
    }),
  );
});

// 25 customers paid € 1,000, and chance is a fifth of that.
test.each([
  [800, "scale"],
  [801, "hold"],
  [1200, "hold"],
  [1201, "stop"],
])("spend of € %i is judged with a margin for chance: %s", (euros, expected) => {
  expect(verdict(customers(25), spent(euros))).toBe(expected);
});

test("running trials, other currencies and the last week's spend stop no ad", () => {
  expect(verdict(customers(25, { runningTrials: 25 }), spent(2400))).toBe("hold");
  expect(verdict(customers(25, { runningTrials: 25 }), spent(2401))).toBe("stop");
  expect(verdict(customers(25), spent(5000, today))).toBe("hold");
  expect(verdict(customers(25), spent(5000))).toBe("stop");

  const { source, buyers } = customers(75, { source: "instagram" });
  const inDollars = { source, buyers: buyers.map((buyer) => ({ ...buyer, isForeign: true })) };
  expect(verdict([customers(25), inDollars], spent(4300))).toBe("hold");
  expect(verdict([customers(25), inDollars], spent(4500))).toBe("stop");
  expect(verdict(inDollars, spent(4500))).toBe("hold");
});

test("subscribers count at the measured churn, and decide nothing without one", () => {
  const subscribers = customers(25, { recurring: 1000_00 });
  // At a churn of a half, the months to come add up to one more month.
  expect(appraised(subscribers, spent(1500))).toMatchObject({
    paid: 1000_00,
    onSpend: { projected: 2000_00, paybackDay: null, verdict: "scaleIfProjected" },
  });
  expect(verdict(subscribers, spent(2500))).toBe("stop");
  for (const euros of [1500, 2500]) {
    const { onSpend } = appraised(subscribers, spent(euros), unknown);
    expect(onSpend).toMatchObject({ projected: null, verdict: "hold" });
  }
});

test("customers from days without recorded spend are no reason to scale", () => {
  const parts = [customers(10), customers(15, { day: "2026-07-02" })];
  expect(appraised(parts, spent(400)).onSpend).toMatchObject({
    uncovered: 15,
    verdict: "spendMissing",
  });
  expect(verdict(parts, spent(300))).toBe("scale");
  expect(verdict(parts, [...spent(200), ...spent(200, "2026-07-03")])).toBe("scale");
});

test("spend earns only what came from its own platform, under its own campaign", () => {
  const sources = ["instagram", "other", "tiktok", "mail"];
  const paidFor = investmentIn(
    sources.map((source, index) => customers(2 ** index, { source, leads: 10 })),
    spent(60),
  );
  const direct = investmentIn([customers(16, { source: "direct" })], []);
  expect(appraise(mergeInvestments([paidFor, direct]), known)).toMatchObject({
    customers: 3,
    paid: 120_00,
    onSpend: { spend: 60_00, leads: 20, leftOut: { customers: 28, paid: 1120_00 } },
  });
  expect(appraise(direct, known)).toMatchObject({ customers: 16, onSpend: null });
});

test("someone who bought twice is one customer", () => {
  const twice = [customers(1), customers(1)];
  expect(appraised(twice, spent(10))).toMatchObject({ customers: 1, paid: 80_00 });
});
