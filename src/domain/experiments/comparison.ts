import type { Goal } from "./experiment";
import { type Lift, measureLift, sampleOf } from "./lift";
import type { Run, VariantTotals } from "./run";

/** A smaller gain is not worth the traffic that it takes to find. */
export const USEFUL_LIFT = 0.05;
/** With fewer sales between the two, a gap in revenue is not worth a mention. */
const SALES_TO_MENTION = 10;

export type Outcome = "better" | "worse" | "no-gain" | "too-early";

/** One variant against the control. */
export interface Comparison {
  variant: string;
  outcome: Outcome;
  /** In the run's goal. Absent below the floor on conversions. */
  lift?: Lift;
  /** It brings more leads and less money: beyond doubt, or by a gap that may still be chance. */
  lessMoney?: "proven" | "so-far";
}

export function outcomeOf(lift: Lift | undefined): Outcome {
  if (!lift) return "too-early";
  if (lift.low > 0) return "better";
  if (lift.high < 0) return "worse";
  return lift.high < USEFUL_LIFT ? "no-gain" : "too-early";
}

/** Every variant but the control, in the run's order. */
export function compareVariants(
  run: Pick<Run, "goal" | "variants">,
  [control, ...rivals]: readonly VariantTotals[],
): Comparison[] {
  if (!control) return [];
  return rivals.map((totals, index) => {
    const liftIn = (goal: Goal): Lift | undefined =>
      measureLift(sampleOf(control, goal), sampleOf(totals, goal), rivals.length);
    const lift = liftIn(run.goal);
    const leads = liftIn("lead");
    const isBehind =
      control.sales + totals.sales >= SALES_TO_MENTION &&
      totals.revenue / totals.visitors < control.revenue / control.visitors;

    const comparison: Comparison = {
      variant: run.variants[index + 1]?.name ?? "",
      outcome: outcomeOf(lift),
      ...(lift && { lift }),
    };
    if (!isBehind || !leads || leads.estimate <= 0) return comparison;
    if (outcomeOf(liftIn("revenue")) === "worse") return { ...comparison, lessMoney: "proven" };
    return leads.low > 0 ? { ...comparison, lessMoney: "so-far" } : comparison;
  });
}
