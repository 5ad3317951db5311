import type { Goal } from "~/domain/experiments/experiment";
import { type Sample, sampleOf } from "~/domain/experiments/lift";
import type { RunDay, VariantTotals } from "~/domain/experiments/run";
import { judgeRun, type Verdict } from "~/domain/experiments/verdict";
import { addDays, dayMs } from "~/domain/time/calendar";
import type { SeededRandom } from "~/server/modules/demo/seeded-random";

export interface Scenario {
  goal: Goal;
  /** Each variant's true rate, the control's first. */
  rates: readonly number[];
  /** Equal, unless given. */
  shares?: readonly number[];
  /** How the visitors really fall, where that is not by the shares. */
  split?: readonly number[];
  /** Over all variants. */
  visitorsPerDay: number;
  days: number;
  /** For each variant, the amounts from which a sale is drawn. */
  amounts?: readonly (readonly number[])[];
}

export interface Reading {
  /** Counts from 1. */
  day: number;
  totals: readonly VariantTotals[];
  verdict: Verdict;
}

const firstDay = "2026-01-01";
const calendar = Array.from({ length: 400 }, (_, index) => addDays(firstDay, index));
const nothing = { visitors: 0, leads: 0, checkouts: 0, trials: 0, sales: 0 };

export function sharesOf({ shares, rates }: Scenario): readonly number[] {
  return shares ?? rates.map(() => 1 / rates.length);
}

/** An exact binomial draw, which skips from one success to the next. */
function binomial(random: SeededRandom, trials: number, chance: number): number {
  if (chance >= 1) return trials;
  const logMiss = Math.log1p(-chance);
  let successes = -1;
  for (let at = 0; at <= trials; successes++) {
    at += 1 + Math.floor(Math.log(1 - random.next()) / logMiss);
  }
  return successes;
}

function afterDay(
  random: SeededRandom,
  scenario: Scenario,
  before: readonly VariantTotals[],
): VariantTotals[] {
  let [visitorsLeft, shareLeft] = [scenario.visitorsPerDay, 1];
  return (scenario.split ?? sharesOf(scenario)).map((share, index, { length }) => {
    const visitors = binomial(random, visitorsLeft, index === length - 1 ? 1 : share / shareLeft);
    [visitorsLeft, shareLeft] = [visitorsLeft - visitors, shareLeft - share];
    const conversions = binomial(random, visitors, scenario.rates[index] ?? 0);
    const totals = { ...(before[index] ?? { ...nothing, revenue: 0, revenueSquared: 0 }) };
    totals.visitors += visitors;
    totals[scenario.goal === "lead" ? "leads" : "sales"] += conversions;
    const amounts = scenario.amounts?.[index];
    for (let sale = 0; amounts && sale < conversions; sale++) {
      const amount = random.pick(amounts);
      totals.revenue += amount;
      totals.revenueSquared += amount ** 2;
    }
    return totals;
  });
}

/** One test, judged at the end of each day as the dashboard judges it. It may go on from `past`. */
export function* readDaily(
  random: SeededRandom,
  scenario: Scenario,
  past: readonly Reading[] = [],
): Generator<Reading> {
  const variants = sharesOf(scenario).map((share, index) => ({ name: String(index), share }));
  const run = { goal: scenario.goal, variants, startedAt: Date.parse(firstDay) };
  const days: RunDay[] = past.map(({ day, totals }) => ({ day: calendar[day - 1] ?? "", totals }));
  for (let day = past.length + 1; day <= scenario.days; day++) {
    const totals = afterDay(random, scenario, days.at(-1)?.totals ?? []);
    days.push({ day: calendar[day - 1] ?? "", totals });
    yield { day, totals, verdict: judgeRun(run, days, run.startedAt + day * dayMs) };
  }
}

/** The baseline: each variant's z-score against the control, as a plain test at 5% has it. */
export function zScores(goal: Goal, totals: readonly VariantTotals[]): number[] {
  const mean = ({ sum, visitors }: Sample): number => sum / visitors;
  const variance = (sample: Sample): number =>
    (sample.sumOfSquares / sample.visitors - mean(sample) ** 2) / sample.visitors;
  const [control, ...rivals] = totals.map((variant) => sampleOf(variant, goal));
  if (!control) return [];
  return rivals.map(
    (rival) => (mean(rival) - mean(control)) / Math.sqrt(variance(rival) + variance(control)),
  );
}

type Check = (reading: Reading) => boolean;

/** For each check, the share of the tests in which it held on at least one day. */
export function shareEver(
  random: SeededRandom,
  scenario: Scenario,
  tests: number,
  checks: readonly Check[],
): number[] {
  const held = Array.from({ length: tests }, () => {
    const readings = [...readDaily(random, scenario)];
    return checks.map((check) => readings.some(check));
  });
  return checks.map((_, index) => held.filter((test) => test[index]).length / tests);
}
