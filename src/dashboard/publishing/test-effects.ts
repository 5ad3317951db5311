import type { DashboardRequest } from "~/dashboard/shell/request";
import type { Experiment } from "~/domain/experiments/experiment";
import { fingerprintOf } from "~/domain/experiments/fingerprint";
import type { Run } from "~/domain/experiments/run";
import type { Site } from "~/domain/site/site";
import { fill } from "~/domain/text/copy";
import { listRuns } from "~/server/modules/experiments";
import { publishingCopy } from "./copy";

export interface Effect {
  text: string;
  isGrave: boolean;
  outcome?: Outcome;
}

type Outcome = Exclude<keyof typeof publishingCopy.nl.testEffects, "sameAsControl">;

function outcomeFor(before?: Experiment, after?: Experiment, lastRun?: Run): Outcome | undefined {
  const wasOpen = before !== undefined && before.status !== "ended";
  if (!after || after.status === "ended") return wasOpen ? "ends" : undefined;
  const isChanged = wasOpen && before.fingerprint !== after.fingerprint;
  if (after.status === "paused") {
    if (isChanged && (lastRun || before.status === "running")) return "newRunLater";
    if (after.isPageOff && !before?.isPageOff) return "pageOff";
    return before?.status === "running" ? "pauses" : undefined;
  }
  if (before?.status === "running") return isChanged ? "newRun" : undefined;
  if (!lastRun) return "starts";
  const continues = lastRun.endedAt === undefined && lastRun.fingerprint === after.fingerprint;
  return continues ? "resumes" : "newRun";
}

/** A variant that was added and never edited takes visitors, and can teach nothing. */
function twinsOfControl({ variants }: Experiment): string[] {
  const [control, ...others] = variants.map(({ name, page }) => ({
    name,
    looks: fingerprintOf({ ...page, variant: undefined }),
  }));
  return others.filter(({ looks }) => looks === control?.looks).map(({ name }) => name);
}

/** What going to this site does to each test. Any document can start a new run: a page's does too. */
export async function testEffects(request: DashboardRequest, site: Site): Promise<Effect[]> {
  const copy = publishingCopy[request.language].testEffects;
  const runs = await listRuns(request.db);
  const sides = [request.site.experiments, site.experiments];
  return [...new Set(sides.flat().map(({ name }) => name))].flatMap((name) => {
    const [before, after] = sides.map((tests) => tests.find((test) => test.name === name));
    const outcome = outcomeFor(
      before,
      after,
      runs.find(({ experiment }) => experiment === name),
    );
    if (!outcome) return [];
    const text = fill(copy[outcome], { name, path: (after ?? before)?.path ?? "" });
    const twins = after && ["starts", "newRun"].includes(outcome) ? twinsOfControl(after) : [];
    return [
      { text, outcome, isGrave: !["starts", "resumes", "pauses"].includes(outcome) },
      ...twins.map((variant) => ({ text: fill(copy.sameAsControl, { variant }), isGrave: true })),
    ];
  });
}
