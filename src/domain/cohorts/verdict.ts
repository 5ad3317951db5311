import { countCustomers, sumCents } from "./cohort";
import type { Investment } from "./investment";
import { type Assumptions, futureRevenue } from "./projection";

/** Fewer customers than this are as likely to be luck as merit. */
export const minCustomers = 10;

/** People take some days to buy, so spend that is younger than this is no reason to stop. */
export const graceDays = 7;

export type Verdict =
  | "scale"
  /** It clears the spend only with what its subscribers are projected to pay still. */
  | "scaleIfProjected"
  | "hold"
  | "stop"
  | "tooEarly"
  /** Too early as well, but enough customers for a verdict would not cover the spend. */
  | "costly"
  /** It clears the spend only with customers from days whose spend is not recorded. */
  | "spendMissing";

export function verdictOn(
  { cohort, spend, uncovered }: Investment,
  { churn, customerValue }: Assumptions,
): Verdict {
  const { buyers, payments, recurring, runningTrials } = cohort;
  const [customers, paid, cost] = [countCustomers(buyers), sumCents(payments), sumCents(spend)];
  const settledCost = spend.reduce((total, { settledCents }) => total + settledCents, 0);
  if (customers < minCustomers) {
    const reachable = Math.max(paid, (customerValue ?? Infinity) * (minCustomers + runningTrials));
    return settledCost > reachable ? "costly" : "tooEarly";
  }

  // A count of customers is off by about its square root, by chance alone.
  const margin = 1 / Math.sqrt(customers);
  // While the churn is unknown, everyone leaves in the worst case and nobody in the best.
  const worst = paid + futureRevenue(recurring, churn ?? 1);
  const best = paid + futureRevenue(recurring, churn ?? 0);

  if (worst * (1 - margin) >= cost) {
    const sureShare = (1 - margin) * (1 - countCustomers(uncovered) / customers);
    if (worst * sureShare < cost) return "spendMissing";
    return paid * sureShare >= cost ? "scale" : "scaleIfProjected";
  }
  // Running trials and payments in other currencies get the benefit of the doubt.
  const inEuros = countCustomers(buyers.filter(({ isForeign }) => !isForeign));
  const hopedFor = (best / inEuros) * (customers + runningTrials);
  return hopedFor * (1 + margin) < settledCost ? "stop" : "hold";
}
