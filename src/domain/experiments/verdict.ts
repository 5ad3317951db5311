import { type Comparison, compareVariants } from "./comparison";
import type { Run, RunDay } from "./run";
import { isSplitUneven } from "./sample-ratio";
import { estimateWait, visitorsIn, visitorsPerDay, type Wait } from "./wait";

export type Verdict = { comparisons: readonly Comparison[] } & (
  | { kind: "empty" | "uneven" | "worse" | "no-gain" }
  | { kind: "better"; winner: Comparison }
  | { kind: "too-early"; wait: Wait | undefined }
);

/** What a run has shown so far. It may be asked as often as anyone likes. */
export function judgeRun(
  run: Pick<Run, "goal" | "variants" | "startedAt">,
  days: readonly RunDay[],
  now: number,
): Verdict {
  const totals = days.at(-1)?.totals ?? [];
  if (visitorsIn(totals) === 0) return { kind: "empty", comparisons: [] };

  const shares = run.variants.map(({ share }) => share);
  const visitors = totals.map((variant) => variant.visitors);
  if (isSplitUneven(shares, visitors)) return { kind: "uneven", comparisons: [] };

  const comparisons = compareVariants(run, totals);
  const [winner] = comparisons
    .filter(({ outcome }) => outcome === "better")
    .sort((one, other) => (other.lift?.low ?? 0) - (one.lift?.low ?? 0));
  if (winner) return { kind: "better", winner, comparisons };

  const outcomes = comparisons.map(({ outcome }) => outcome);
  if (outcomes.includes("too-early")) {
    const wait = estimateWait(run.goal, totals, visitorsPerDay(days, run.startedAt, now));
    return { kind: "too-early", wait, comparisons };
  }
  return { kind: outcomes.includes("no-gain") ? "no-gain" : "worse", comparisons };
}
