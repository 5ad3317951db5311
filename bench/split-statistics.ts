import { detectableLift } from "~/domain/experiments/detectable-lift";
import { SeededRandom } from "~/server/modules/demo/seeded-random";
import { type Figure, median } from "./support/report";
import {
  type Reading,
  readDaily,
  type Scenario,
  shareEver,
  sharesOf,
  zScores,
} from "./support/simulated-runs";

const Z_AT_5_PERCENT = 1.96;

/** One sale in five is for life. */
const mixed = [4900, 4900, 4900, 4900, 49_900];
const leads: Scenario = { goal: "lead", rates: [0.1, 0.1], visitorsPerDay: 1000, days: 60 };
const sales: Scenario = { ...leads, goal: "sale", rates: [0.005, 0.005], visitorsPerDay: 2000 };
const revenue: Scenario = {
  ...sales,
  goal: "revenue",
  rates: [0.01, 0.01],
  amounts: [mixed, mixed],
};

const withoutDifference: Record<string, Scenario> = {
  "a 10% lead rate": leads,
  "a 0.5% sale rate": sales,
  "revenue that mixes 49 and 499": revenue,
  "four variants": { ...leads, rates: [0.1, 0.1, 0.1, 0.1] },
  "that revenue, split 90/10": { ...revenue, shares: [0.9, 0.1] },
  "equal revenue from 49 against 499": {
    ...revenue,
    rates: [0.0499, 0.0049],
    amounts: [[4900], [49_900]],
  },
};

const percent = (share = 0): string => `${(100 * share).toFixed(2)}%`;
const isWon = ({ verdict }: Reading): boolean => verdict.kind === "better";

/** Calling a variant worse names the control the winner, so that counts too. */
const namesWinner = ({ verdict }: Reading): boolean =>
  verdict.comparisons.some(({ outcome }) => outcome === "better" || outcome === "worse");

function* falseWinners(tests: number): Generator<Figure> {
  for (const [name, scenario] of Object.entries(withoutDifference)) {
    const [ours = 1, plain] = shareEver(new SeededRandom(), scenario, tests, [
      namesWinner,
      ({ totals }) => zScores(scenario.goal, totals).some((z) => Math.abs(z) > Z_AT_5_PERCENT),
    ]);
    yield {
      measure: `Ever names a winner in 60 days without a difference: ${name}`,
      result: percent(ours),
      baseline: `z-test ${percent(plain)}`,
      target: "5% at most",
      isMet: ours <= 0.05,
    };
  }
}

function* trueRise(tests: number): Generator<Figure> {
  const scenario = { ...leads, rates: [0.1, 0.12], days: 20 };
  const [ours = 0, plain, missed = 1, givenUp = 1] = shareEver(
    new SeededRandom(),
    scenario,
    tests,
    [
      isWon,
      ({ totals }) => zScores("lead", totals).some((z) => z > Z_AT_5_PERCENT),
      ({ verdict }) =>
        verdict.comparisons.some(({ lift }) => lift && (lift.low > 0.2 || lift.high < 0.2)),
      ({ verdict }) => verdict.kind === "no-gain" || verdict.kind === "worse",
    ],
  );
  yield {
    measure: "Finds a rise from 10% to 12% by 10,000 visitors a variant",
    result: percent(ours),
    baseline: `z-test ${percent(plain)}`,
    target: "80%",
    isMet: ours >= 0.8,
  };
  yield {
    measure: "Its interval ever misses that rise; it ever says that no gain is left",
    result: `${percent(missed)}; ${percent(givenUp)}`,
    target: "5% at most",
    isMet: missed <= 0.05 && givenUp <= 0.05,
  };
}

function* unevenSplits(tests: number): Generator<Figure> {
  const flagged = (scenario: Scenario): number[] =>
    shareEver(new SeededRandom(), scenario, tests, [({ verdict }) => verdict.kind === "uneven"]);
  const [forced = 0] = flagged({ ...leads, split: [0.6, 0.4], days: 1 });
  yield {
    measure: "Flags a forced 60/40 at 1,000 visitors",
    result: percent(forced),
    target: "95%",
    isMet: forced >= 0.95,
  };
  const [fair = 1] = flagged(leads);
  yield {
    measure: "Ever flags a fair split in 60 days",
    result: percent(fair),
    target: "5% at most",
    isMet: fair <= 0.05,
  };
}

function* fourWeeks(tests: number): Generator<Figure> {
  const pages: Record<string, Scenario> = {
    "leads, 200 visitors a day": { ...leads, visitorsPerDay: 200 },
    "sales, 2,000 a day": sales,
    "revenue, 2,000 a day": revenue,
  };
  for (const [name, page] of Object.entries(pages)) {
    const [rate = 0] = page.rates;
    const traffic = { visitors: 28 * page.visitorsPerDay, rate, shares: sharesOf(page) };
    const lift = detectableLift({ ...traffic, amounts: page.amounts?.[0] }) ?? 0;
    const scenario = { ...page, rates: [rate, rate * (1 + lift)], days: 28 };
    const [found = 0] = shareEver(new SeededRandom(), scenario, tests, [isWon]);
    yield {
      measure: `Finds the rise promised for four weeks: ${name}, +${Math.round(100 * lift)}%`,
      result: percent(found),
      target: "80%",
      isMet: found >= 0.8,
    };
  }
}

/** The wait that is given after a week, beside the days that the verdict then takes. */
function* waits(tests: number): Generator<Figure> {
  const week = { ...leads, rates: [0.1, 0.12], visitorsPerDay: 400, days: 7 };
  for (const gapStays of [true, false]) {
    const random = new SeededRandom();
    const ratios = Array.from({ length: tests }, () => {
      const past = [...readDaily(random, week)];
      const { verdict, totals = [] } = past.at(-1) ?? {};
      const told = verdict?.kind === "too-early" ? verdict.wait?.days : undefined;
      if (!told || !Number.isFinite(told)) return [];
      const rates = gapStays ? totals.map(({ leads, visitors }) => leads / visitors) : week.rates;
      for (const reading of readDaily(random, { ...week, rates, days: 400 }, past)) {
        if (reading.verdict.kind !== "too-early") return [(reading.day - week.days) / told];
      }
      return [Number.POSITIVE_INFINITY];
    }).flat();
    const isClose = (ratio: number): boolean => ratio >= 0.5 && ratio <= 2;
    const within = ratios.filter(isClose).length / ratios.length;
    yield {
      measure: `Days taken over days foretold, ${gapStays ? "if the gap stays" : "for a true rise of 20%"}`,
      result: `median ${median(ratios).toFixed(2)}×, ${percent(within)} within a factor of 2`,
      target: "median 0.67× to 1.5×",
      isMet: median(ratios) >= 0.67 && median(ratios) <= 1.5,
    };
  }
}

export async function* benchSplitStatistics(tests = 2000): AsyncGenerator<Figure> {
  for (const part of [falseWinners, trueRise, unevenSplits, fourWeeks, waits]) yield* part(tests);
}
