import type { Experiment } from "~/domain/experiments/experiment";
import type { Run, RunDay } from "~/domain/experiments/run";
import type { Verdict } from "~/domain/experiments/verdict";

export interface JudgedRun {
  run: Run;
  days: readonly RunDay[];
  verdict: Verdict;
}

/** The run on the screen. */
export interface ShownRun extends JudgedRun {
  status: Experiment["status"];
  /** The test's variants are still those of this run, so they can be previewed and published. */
  isCurrent: boolean;
  /** In the order of the variants, where it is known what each said. */
  headlines: readonly (string | undefined)[];
}

export interface Results {
  name: string;
  /** Absent once it has been removed. Its runs stay. */
  experiment: Experiment | undefined;
  /** Newest first. */
  runs: readonly JudgedRun[];
  /** Absent until the test has run. */
  shown: ShownRun | undefined;
  /** The login may edit pages. */
  mayEdit: boolean;
  /** funnel.yaml decides whether it runs, so the dashboard cannot stop it. */
  isLocked: boolean;
}
