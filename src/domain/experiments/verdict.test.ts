import fc from "fast-check";
import { expect, test } from "vitest";
import { addDays, dayMs } from "~/domain/time/calendar";
import { detectableLift } from "./detectable-lift";
import { judgeRun } from "./verdict";

const startedAt = Date.parse("2026-03-01");

function totals(visitors, leads, sales = 0, amount = 4900) {
  const [revenue, revenueSquared] = [sales * amount, sales * amount ** 2];
  return { visitors, leads, checkouts: sales, trials: 0, sales, revenue, revenueSquared };
}

function runOf(count, goal = "lead", shares = Array(count).fill(1 / count)) {
  return { goal, startedAt, variants: shares.map((share, at) => ({ name: "abcdef"[at], share })) };
}

/** The verdict after five days. */
function judge(all, goal?, shares?) {
  const days = [{ day: "2026-03-05", totals: all }];
  return judgeRun(runOf(all.length, goal, shares), days, startedAt + 5 * dayMs);
}

test("a clear gap is better or worse, with an interval around the lift", () => {
  const { kind, winner } = judge([totals(10_000, 1000), totals(10_000, 1200)]);
  expect([kind, winner.variant]).toEqual(["better", "b"]);
  expect(winner.lift.estimate).toBeCloseTo(0.2);
  // The paper's boundary is 3.12 standard errors here, and one is 0.0404 on the scale of logs.
  expect(winner.lift.low).toBeCloseTo(1.2 * Math.exp(-3.12 * 0.0404) - 1, 2);
  expect(winner.lift.high).toBeCloseTo(1.2 * Math.exp(3.12 * 0.0404) - 1, 2);
  expect(judge([totals(10_000, 1200), totals(10_000, 1000)]).kind).toBe("worse");
});

test("more variants need more evidence", () => {
  const [control, ahead] = [totals(10_000, 1000), totals(10_000, 1145)];
  expect(judge([control, ahead]).kind).toBe("better");
  expect(judge([control, ahead, control, control, control, control]).kind).toBe("too-early");
});

test("a handful of conversions proves nothing, but a variant that converts nobody loses", () => {
  expect(judge([totals(500, 0), totals(500, 20)])).toEqual({
    kind: "too-early",
    wait: { days: 8, until: "floor" },
    comparisons: [{ variant: "b", outcome: "too-early" }],
  });
  expect(judge([totals(600, 60), totals(600, 0)]).kind).toBe("worse");
  expect(judge([totals(600, 0), totals(600, 60)]).winner.lift.high).toBe(Infinity);
  expect(judge([totals(600, 0), totals(600, 0)]).wait).toBeUndefined();
  expect(judge([totals(0, 0), totals(0, 0)]).kind).toBe("empty");
});

test("a gap too small to matter ends the wait", () => {
  expect(judge([totals(100_000, 10_000), totals(100_000, 10_010)]).kind).toBe("no-gain");
  expect(judge([totals(500, 50), totals(500, 51)]).wait.days).toBe(Infinity);
});

test("the wait follows the past week's traffic", () => {
  const waitAfter = (earlier) => {
    const days = [
      { day: "2026-03-13", totals: [totals(earlier, 0), totals(earlier, 0)] },
      { day: "2026-03-20", totals: [totals(2000, 200), totals(2000, 240)] },
    ];
    return judgeRun(runOf(2), days, Date.parse(addDays("2026-03-20", 1))).wait?.days;
  };
  expect(waitAfter(0)).toBe(8);
  expect(waitAfter(1500) / waitAfter(0)).toBeCloseTo(4, 0);
  expect(waitAfter(2000)).toBeUndefined();
});

test("an uneven split withholds the verdict, unless the shares ask for it", () => {
  const all = [totals(600, 30), totals(400, 120)];
  expect(judge(all)).toEqual({ kind: "uneven", comparisons: [] });
  expect(judge(all, "lead", [0.6, 0.4]).winner.lift.estimate).toBeCloseTo(5);
  expect(judge([totals(520, 30), totals(480, 30)]).kind).toBe("too-early");
});

test("more leads that bring less money are pointed out, as proven or not", () => {
  const against = (variant) => judge([totals(10_000, 1000, 100), variant]).winner.lessMoney;
  expect(against(totals(10_000, 1300, 40))).toBe("proven");
  expect(against(totals(10_000, 1300, 90))).toBe("so-far");
  expect(against(totals(10_000, 1300, 130))).toBeUndefined();
});

test("revenue goes by the money, not by the number of sales", () => {
  const all = [totals(20_000, 0, 200), totals(20_000, 0, 100, 49_900)];
  expect([judge(all, "sale").kind, judge(all, "revenue").kind]).toEqual(["worse", "better"]);
});

test("any totals give an interval that holds its estimate", () => {
  const variant = fc
    .tuple(fc.nat(1_000_000), fc.nat(100), fc.integer({ min: -4900, max: 49_900 }))
    .map(([visitors, percent, amount]) => {
      const conversions = Math.floor((visitors * percent) / 100);
      return totals(visitors, conversions, conversions, amount);
    });
  fc.assert(
    fc.property(variant, variant, fc.constantFrom("lead", "revenue"), (a, b, goal) => {
      const shares = [a, b].map(({ visitors }) => visitors / (a.visitors + b.visitors));
      const lift = judge([a, b], goal, shares).comparisons[0]?.lift;
      if (!lift) return;
      expect(lift.low).toBeGreaterThanOrEqual(-1);
      expect(lift.estimate).toBeGreaterThanOrEqual(lift.low);
      expect(lift.high).toBeGreaterThanOrEqual(lift.estimate);
    }),
  );
});

test("less traffic, more variants and mixed amounts each need a larger rise", () => {
  const page = { visitors: 20_000, rate: 0.1, shares: [0.5, 0.5] };
  expect(detectableLift(page)).toBe(0.18);
  for (const change of [
    { visitors: 5000 },
    { shares: [0.5, 0.25, 0.25] },
    { amounts: [49, 499] },
  ]) {
    expect(detectableLift({ ...page, ...change })).toBeGreaterThan(0.18);
  }
  for (const change of [{ visitors: 100 }, { visitors: 0 }, { rate: 0 }, { rate: Number.NaN }]) {
    expect(detectableLift({ ...page, ...change })).toBeUndefined();
  }
});
