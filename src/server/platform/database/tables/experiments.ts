import type { Generated } from "kysely";
import type { Goal } from "~/domain/experiments/experiment";

type Outcomes = Record<"leads" | "checkouts" | "trials" | "sales" | "revenue", Generated<number>>;

/** See `domain/experiments/run.ts`. */
interface RunsTable {
  id: Generated<number>;
  experiment: string;
  number: number;
  fingerprint: string;
  path: string;
  goal: Goal;
  /** As JSON. Other tables name a variant by its place in this list. */
  variants: string;
  started_at: number;
  /** When an instance last found its own settings to agree with this row. */
  confirmed_at: number;
  ended_at: number | null;
}

/** A browser's first view in a run. Its outcomes are those that the counts hold of it. */
interface ExposuresTable extends Outcomes {
  session_id: string;
  run_id: number;
  variant: number;
  created_at: number;
  /** The variant whose counts hold it. Null when its person counts in another browser. */
  counted_for: number | null;
}

/** How a variant's totals changed on a day. Anonymous, so it outlives the people that it counts. */
interface CountsTable extends Outcomes {
  run_id: number;
  day: string;
  variant: number;
  visitors: Generated<number>;
  revenue_squared: Generated<number>;
}

/** A browser or person who did something that the counts may not hold yet. */
interface RecountsTable {
  id: Generated<number>;
  session_id: string | null;
  person_id: number | null;
}

export interface ExperimentTables {
  experiment_runs: RunsTable;
  exposures: ExposuresTable;
  experiment_counts: CountsTable;
  recounts: RecountsTable;
}
