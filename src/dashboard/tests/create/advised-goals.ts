import { isTrial } from "~/domain/catalogue/plans";
import type { Goal } from "~/domain/experiments/experiment";
import type { Page } from "~/domain/site/page";

/** The goals that this page itself asks its visitors for. The first is the default. */
export function advisedGoals({ form, sells, pitchesTrial }: Page): Goal[] {
  const hasPrices = sells.some((plan) => !isTrial(plan));
  const goals: (Goal | false)[] = [
    form !== undefined && "lead",
    hasPrices && "sale",
    hasPrices && "revenue",
    (pitchesTrial || sells.some(isTrial)) && "trial",
  ];
  return goals.filter((goal) => goal !== false);
}
