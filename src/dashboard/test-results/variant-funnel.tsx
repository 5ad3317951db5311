import type { ReactNode } from "react";
import { useCopy, useDashboard } from "~/dashboard/shell/context";
import type { Goal } from "~/domain/experiments/experiment";
import type { VariantTotals } from "~/domain/experiments/run";
import { resultsCopy } from "./copy";
import { rate, revenuePerVisitor } from "./figures";

const steps = ["leads", "checkouts", "trials", "sales", "revenue"] as const;
type Step = (typeof steps)[number];

const goalSteps: Record<Goal, Step> = {
  lead: "leads",
  trial: "trials",
  sale: "sales",
  revenue: "revenue",
};

function perVisitor(totals: VariantTotals, step: Step): number {
  return Math.max(0, totals[step] / totals.visitors || 0);
}

interface VariantFunnelProps {
  goal: Goal;
  totals: readonly VariantTotals[];
  index: number;
}

/** Each bar is measured against the best variant at that step, since sales would vanish otherwise. */
export function VariantFunnel({ goal, totals, index }: VariantFunnelProps): ReactNode {
  const text = useCopy(resultsCopy);
  const { format, language } = useDashboard();
  const own = totals[index];
  if (!own) return null;
  return (
    <ol className="grid grid-cols-1 gap-2.5 text-sm tabular-nums">
      <li className="flex justify-between gap-3 border-y py-2">
        {text.steps.visitors} <b>{format.number(own.visitors)}</b>
      </li>
      {steps.map((step) => {
        const value = perVisitor(own, step);
        const best = Math.max(...totals.map((variant) => perVisitor(variant, step)));
        const isGoal = step === goalSteps[goal];
        return (
          <li key={step}>
            <div className="flex items-baseline gap-2">
              <span className={isGoal ? "font-semibold" : ""}>{text.steps[step]}</span>{" "}
              {isGoal && <span className="eyebrow">{text.goal}</span>}{" "}
              <span className="ml-auto text-xs text-muted">
                {step !== "revenue" && value > 0 && rate(value, language)}
              </span>{" "}
              <b className="min-w-10 text-right whitespace-nowrap">
                {step === "revenue" ? revenuePerVisitor(own, format) : format.number(own[step])}
              </b>
            </div>
            <div className="mt-1 h-2 rounded-full bg-light">
              <div
                className={`h-full rounded-full ${isGoal ? "bg-drawing" : "bg-drawing/35"}`}
                style={{ width: `${(100 * value) / best || 0}%` }}
              />
            </div>
          </li>
        );
      })}
    </ol>
  );
}
