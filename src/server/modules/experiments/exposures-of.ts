import type { Queries } from "~/server/platform/database/tables";
import { variantName } from "./runs";

/** An exposure as a person's own data shows it. */
export interface ExposureRecord {
  session_id: string;
  experiment: string;
  run: number;
  variant: string;
  created_at: number;
}

/** What these browsers were shown, newest first. */
export async function exposuresOf(db: Queries, sessions: string[]): Promise<ExposureRecord[]> {
  const rows = await db
    .selectFrom("exposures")
    .innerJoin("experiment_runs", "experiment_runs.id", "run_id")
    .select(["session_id", "experiment", "number as run", "variants", "variant", "created_at"])
    .where("session_id", "in", sessions)
    .orderBy("created_at", "desc")
    .execute();
  return rows.map(({ variants, ...row }) => ({
    ...row,
    variant: variantName(variants, row.variant),
  }));
}
