import type { DashboardRequest } from "~/dashboard/shell/request";
import type { Run } from "~/domain/experiments/run";
import { judgeRun, type Verdict } from "~/domain/experiments/verdict";
import { listRuns, readRunDays } from "~/server/modules/experiments";

/** A test's latest run with its verdict. Both are absent before it has one. */
export interface Standing {
  run?: Run;
  verdict?: Verdict;
}

export async function readStanding({ db }: DashboardRequest, test: string): Promise<Standing> {
  const [run] = await listRuns(db, test);
  return run ? { run, verdict: judgeRun(run, await readRunDays(db, run), Date.now()) } : {};
}
