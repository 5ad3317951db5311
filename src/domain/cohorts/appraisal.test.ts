import fc from "fast-check";
import { expect, test } from "vitest";
import { appraise } from "./appraisal";
import { emptyCohort } from "./cohort";

const today = "2026-07-31";
const unknown = { churn: null, customerValue: null };
const known = { churn: 0.5, customerValue: 100_00 };

/** Customers who paid € 40 each on 10 July. */
const cohortOf = (customers, more = {}) => ({
  ...emptyCohort,
  buyers: Array.from({ length: customers }, (_, index) => `buyer ${index}`),
  payments: [{ day: "2026-07-10", cents: customers * 40_00 }],
  ...more,
});
const spent = (euros, day = "2026-07-01") => [{ day, cents: euros * 100 }];
const verdict = (cohort, spend, assumptions = known) =>
  appraise(cohort, spend, assumptions, today)?.verdict;

test("fewer than ten customers never give a verdict, whatever they cost or paid", () => {
  fc.assert(
    fc.property(fc.nat(9), fc.integer({ min: 1, max: 1e6 }), fc.nat(1e6), (n, euros, recurring) => {
      const cohort = cohortOf(n, { recurring });
      expect(verdict(cohort, spent(euros), unknown)).toBe("tooEarly");
      expect(verdict(cohort, spent(euros))).toBe(euros > 1000 ? "costly" : "tooEarly");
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
  expect(verdict(cohortOf(25), spent(euros))).toBe(expected);
});

test("running trials and the last week's spend keep an ad from being stopped", () => {
  expect(verdict(cohortOf(25, { runningTrials: 25 }), spent(2400))).toBe("hold");
  expect(verdict(cohortOf(25, { runningTrials: 25 }), spent(2401))).toBe("stop");
  expect(verdict(cohortOf(25), spent(5000, "2026-07-25"))).toBe("hold");
  expect(verdict(cohortOf(25), spent(5000, "2026-07-24"))).toBe("stop");
});

test("subscribers count at the measured churn, and decide nothing without one", () => {
  const subscribers = cohortOf(25, { recurring: 1000_00 });
  // At a churn of a half, the months to come add up to one more month.
  expect(appraise(subscribers, spent(1500), known, today)).toMatchObject({
    paid: 1000_00,
    projected: 2000_00,
    paybackDay: null,
    verdict: "scale",
  });
  expect(verdict(subscribers, spent(2500))).toBe("stop");
  for (const euros of [1500, 2500]) {
    expect(appraise(subscribers, spent(euros), unknown, today)).toMatchObject({
      projected: null,
      verdict: "hold",
    });
  }
});

test("someone who bought twice is one customer, and no spend is no appraisal", () => {
  const twice = cohortOf(1, { buyers: ["anna", "anna"] });
  expect(appraise(twice, spent(10), known, today)?.customers).toBe(1);
  expect(appraise(twice, spent(0), known, today)).toBeNull();
});
