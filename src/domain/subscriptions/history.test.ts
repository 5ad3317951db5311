import fc from "fast-check";
import { expect, test } from "vitest";
import { dayMs } from "~/domain/time/calendar";
import { endOfPeriod } from "./billing-period";
import { changeBetween } from "./changes";
import { monthsOf, netOf } from "./figures";
import { historyOf, phasesBy } from "./history";
import { spansOf } from "./spans";

const day = (n: number) => Date.parse("2026-01-01T12:00Z") + n * dayMs;
const paid = (n, cents = 4900) => ({
  type: "payment",
  at: day(n),
  key: `in_${n}`,
  cents,
  plan: null,
});
const trial = (n, plan = "trial") => ({ type: "trial", at: day(n), key: "trial", cents: 0, plan });
const failed = (n, of = n) => ({ type: "failure", at: day(n), paymentKey: `in_${of}` });
const told = (n, standing, fields = {}) => ({
  type: "snapshot",
  at: day(n),
  standing,
  reason: null,
  cancelAt: null,
  periodEnd: day(n + 30),
  months: 1,
  priceId: "a",
  listCents: 4900,
  isFollowed: true,
  ...fields,
});
const billed = (n, fields = {}) => ({
  type: "bill",
  at: day(n),
  paymentKey: `in_${n}`,
  isProration: false,
  periodCents: null,
  listCents: null,
  months: null,
  periodStart: null,
  periodEnd: null,
  ...fields,
});

function changesBy(n: number, ...evidence) {
  const phases = phasesBy(historyOf(evidence), day(n));
  return phases.flatMap((phase, index) => {
    const change = changeBetween(phases[index - 1], phase);
    return change ? `${change} ${(phase.at - day(0)) / dayMs}` : [];
  });
}
const amounts = (...evidence) => spansOf(historyOf(evidence)).map((span) => span.monthlyCents);

test("a subscription goes through every status", () => {
  const evidence = [
    ...[trial(0), told(0, "trialing"), told(7, "active"), paid(7)],
    ...[failed(38), told(38, "past_due"), paid(41)],
    ...[told(50, "active", { cancelAt: day(66) }), told(52, "active")],
    ...[told(55, "active", { priceId: "b", listCents: 6900 }), told(70, "ended")],
    ...[told(90, "active"), paid(90)],
  ];
  expect(changesBy(100, ...evidence)).toEqual([
    "trial_started 0",
    "activated 7",
    "past_due 38",
    "recovered 41",
    "cancelling 50",
    "resumed 52",
    "plan_changed 55",
    "ended 70",
    "reactivated 90",
  ]);
});

test("without history it runs through its last paid month, and then ends as inferred", () => {
  const history = historyOf([paid(0), paid(31)]);
  expect(phasesBy(history, day(58)).at(-1)).toMatchObject({ status: "active", isInferred: true });
  expect(phasesBy(history, day(59)).at(-1)).toMatchObject({ status: "ended", isInferred: true });
  expect(changesBy(20, trial(0))).toEqual(["trial_started 0", "ended 7"]);
  expect(changesBy(20, trial(0, "trial-30"))).toEqual(["trial_started 0"]);
});

test("a late renewal leaves no gap, and a skipped month does", () => {
  expect(changesBy(50, paid(0), paid(38))).toEqual(["activated 0"]);
  expect(changesBy(70, paid(0), paid(62))).toEqual(["activated 0", "ended 31", "reactivated 62"]);
});

test("a cancellation takes effect on its day, and silence ends it a month after its period", () => {
  const cancelling = told(5, "active", { cancelAt: day(31) });
  expect(historyOf([paid(0), cancelling]).expiry).toMatchObject({ at: day(31), isInferred: false });
  expect(historyOf([paid(0), told(1, "active")]).expiry).toMatchObject({
    at: day(61),
    isInferred: true,
  });
});

test("money after the end revives nothing, and a failure after the money is old news", () => {
  expect(changesBy(40, paid(0), told(32, "ended"), paid(36))).toEqual(["activated 0", "ended 32"]);
  expect(changesBy(40, paid(0), paid(31), failed(33, 31))).toEqual(["activated 0"]);
});

test("a paused trial counts from its return, also when its payment is dated just before that", () => {
  const back = told(20, "active", { at: day(20) + 1000 });
  const evidence = [trial(0), told(7, "ended", { reason: "paused" }), paid(20, 5900), back];
  expect(spansOf(historyOf(evidence))).toMatchObject([{ from: "2026-01-21", monthlyCents: 5900 }]);
});

test("a trial that never pays brings no revenue, although Stripe calls it active for an hour", () => {
  expect(amounts(trial(0), told(7, "active"), failed(7), told(20, "ended"))).toEqual([]);
});

test("a new plan keeps the discount, and neither its proration nor a late debit moves the price", () => {
  const start = [told(0, "active"), paid(0, 2450), billed(0, { listCents: 4900 })];
  const upgrade = told(33, "active", { priceId: "b", listCents: 9800 });
  const proration = [paid(34, 1234), billed(34, { isProration: true })];
  const debit = [paid(36, 2450), billed(36, { listCents: 4900, periodStart: day(31) })];
  expect(amounts(...start, upgrade, ...proration, ...debit)).toEqual([2450, 4900]);
});

test("a year counts for a twelfth, whether its invoice or its change of plan is dated first", () => {
  for (const shift of [-1000, 0, 1000]) {
    const yearly = told(10, "active", { at: day(10) + shift, months: 12, listCents: 48_000 });
    const bill = billed(10, {
      months: 12,
      listCents: 48_000,
      periodCents: 48_000,
      periodStart: day(10),
    });
    expect(amounts(told(0, "active"), paid(0), yearly, paid(10, 44_700), bill)).toEqual([
      4900, 4000,
    ]);
  }
});

test("a month after the 31st is the last of the next month", () => {
  expect(endOfPeriod(Date.parse("2026-01-31"), 1)).toBe(Date.parse("2026-02-28"));
});

// Few distinct days, so that many pieces share their moment.
const someDay = fc.integer({ min: 0, max: 25 }).map((n) => 12 * n);
const anyEvidence = fc.array(
  fc.oneof(
    someDay.map((n) => paid(n, 4900 + (n % 5) * 100)),
    someDay.map((n) => failed(n)),
    fc.constant(trial(0)),
    fc.tuple(someDay, fc.boolean()).map(([n, isProration]) => billed(n, { isProration })),
    fc
      .tuple(
        someDay,
        fc.constantFrom("trialing", "active", "past_due", "ended"),
        fc.record({
          cancelAt: fc.option(someDay.map(day), { freq: 2 }),
          listCents: fc.constantFrom(null, 4900, 6900),
          months: fc.constantFrom(null, 1, 12),
          isFollowed: fc.boolean(),
        }),
      )
      .map(([n, standing, fields]) => told(n, standing, fields)),
  ),
  { maxLength: 14, size: "max" },
);

test("any order and any repeats give the same history", () => {
  const withReplay = anyEvidence.chain((evidence) =>
    fc.subarray(evidence).chain((repeats) => {
      const all = [...evidence, ...repeats];
      return fc.tuple(fc.constant(evidence), fc.shuffledSubarray(all, { minLength: all.length }));
    }),
  );
  fc.assert(
    fc.property(withReplay, ([evidence, replay]) => {
      expect(historyOf(replay)).toEqual(historyOf(evidence));
    }),
    { numRuns: 1000 },
  );
});

test("whatever happens, spans do not overlap and the movement adds up to the revenue", () => {
  fc.assert(
    fc.property(anyEvidence, (evidence) => {
      const spans = spansOf(historyOf(evidence));
      spans.forEach(({ from, until }, index) => {
        expect(from <= until && until <= (spans[index + 1]?.from ?? until)).toBe(true);
      });
      const priced = spans.map(({ from, until, since, isLast, monthlyCents: cents }) => {
        const [first, last] = [from, until].map((day) => day.slice(0, 7));
        const entry = from > since ? "changed" : "new";
        return { entry, first, last, since: since.slice(0, 7), isLast, count: 1, cents };
      });
      let [recurring, subscribers] = [0, 0];
      for (const month of monthsOf(priced, "2026-12-15")) {
        expect([month.recurring, month.opening]).toEqual([recurring + netOf(month), subscribers]);
        expect(month.left).toBeLessThanOrEqual(month.opening);
        ({ recurring, subscribers } = month);
      }
    }),
    { numRuns: 500 },
  );
});
