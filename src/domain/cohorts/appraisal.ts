import { addDays } from "~/domain/time/calendar";
import { type Cohort, countCustomers, type DayAmount, sumCents } from "./cohort";
import { paybackDay } from "./payback";
import { futureRevenue } from "./projection";

/** Fewer customers than this are as likely to be luck as merit. */
export const minCustomers = 10;

/** People take some days to buy, so spend that is younger than this is no reason to stop. */
export const graceDays = 7;

/** `costly` is too early as well, but says that enough customers would not cover the spend. */
export type Verdict = "scale" | "hold" | "stop" | "tooEarly" | "costly";

/** What the whole funnel has shown so far. Each is null while there is too little to tell. */
export interface Assumptions {
  /** The share of subscribers that is lost in a month. */
  churn: number | null;
  /** What the average customer has paid and is projected to pay. */
  customerValue: number | null;
}

/** A cohort set against what it cost. */
export interface Appraisal {
  spend: number;
  customers: number;
  paid: number;
  paybackDay: string | null;
  /** What they have paid, and will pay at the assumed churn. Null without one. */
  projected: number | null;
  verdict: Verdict;
}

function verdictOn(
  cohort: Cohort,
  spend: readonly DayAmount[],
  { churn, customerValue }: Assumptions,
  today: string,
): Verdict {
  const [customers, paid, cost] = [
    countCustomers(cohort),
    sumCents(cohort.payments),
    sumCents(spend),
  ];
  if (customers < minCustomers) {
    const reachable = (customerValue ?? Infinity) * (minCustomers + cohort.runningTrials);
    return cost > reachable ? "costly" : "tooEarly";
  }
  // A count of customers is off by about its square root, by chance alone.
  const margin = 1 / Math.sqrt(customers);
  // While the churn is unknown, everyone leaves in the worst case and nobody in the best.
  const worst = paid + futureRevenue(cohort.recurring, churn ?? 1);
  if (worst * (1 - margin) >= cost) return "scale";

  const best = paid + futureRevenue(cohort.recurring, churn ?? 0);
  const withTrials = best * (1 + cohort.runningTrials / customers);
  const lastSettled = addDays(today, -graceDays);
  const settled = sumCents(spend.filter(({ day }) => day <= lastSettled));
  return withTrials * (1 + margin) < settled ? "stop" : "hold";
}

/** Null where nothing was spent. */
export function appraise(
  cohort: Cohort,
  spend: readonly DayAmount[],
  assumptions: Assumptions,
  today: string,
): Appraisal | null {
  const [cost, paid] = [sumCents(spend), sumCents(cohort.payments)];
  if (cost <= 0) return null;
  const { churn } = assumptions;
  return {
    spend: cost,
    customers: countCustomers(cohort),
    paid,
    paybackDay: paybackDay(cohort.payments, cost),
    projected: churn === null ? null : paid + futureRevenue(cohort.recurring, churn),
    verdict: verdictOn(cohort, spend, assumptions, today),
  };
}
