import type { Experiment } from "~/domain/experiments/experiment";
import type { Site } from "~/domain/site/site";
import type { Database } from "~/server/platform/database/database";
import type { Queries } from "~/server/platform/database/tables";
import type { Log } from "~/server/platform/log";
import { describeRun, openRun, type RunRow, readLatestRuns, updateOpenRun } from "./runs";

/** How often an instance says that it still serves a run. */
export const confirmEveryMs = 10_000;
const abandonedAfterMs = 3 * confirmEveryMs;

function isOpen(run: RunRow | undefined): run is RunRow {
  return run?.ended_at === null;
}

function experimentIn({ experiments }: Site, name: string): Experiment | undefined {
  return experiments.find((experiment) => experiment.name === name);
}

/** Whether an experiment's last run is as it should be on this site. A pause keeps a run open. */
function agrees(site: Site, name: string, run: RunRow | undefined): boolean {
  const experiment = experimentIn(site, name);
  if (!isOpen(run)) return experiment?.status !== "running";
  if (experiment?.fingerprint !== run.fingerprint || experiment.status === "ended") return false;
  // A page may get another address, but another page has other visitors.
  return (site.findAny(run.path) ?? experiment).path === experiment.path;
}

function stateOf(run: RunRow | undefined): string {
  return run ? `${run.id} ${isOpen(run)}` : "";
}

/**
 * Returns a function that opens and closes runs as this instance's experiments change.
 *
 * Instances learn of a change at different moments, and one that lags must not undo it. So an
 * instance replaces only a run that it agreed with before, or one that nobody confirms any more.
 * One that has just started has just read its settings, and goes by them.
 */
export function followRuns(database: Database, log?: Log): (site: Site) => Promise<void> {
  let agreed: Map<string, string> | undefined;

  function changeFor(
    site: Site,
    name: string,
    run: RunRow | undefined,
  ): ((transaction: Queries) => Promise<void>) | undefined {
    const experiment = experimentIn(site, name);
    const now = Date.now();
    // The distance counts either way, because a clock can be put back.
    const silentMs = Math.abs(now - (run?.confirmed_at ?? 0));
    if (agrees(site, name, run)) {
      if (!isOpen(run) || !experiment) return undefined;
      const columns = describeRun(experiment);
      const isSame = JSON.stringify({ ...run, ...columns }) === JSON.stringify(run);
      if (isSame && silentMs < confirmEveryMs) return undefined;
      return (transaction) => updateOpenRun(transaction, run.id, { ...columns, confirmed_at: now });
    }
    const isBehind = agreed !== undefined && agreed.get(name) !== stateOf(run);
    if (isBehind && silentMs < abandonedAfterMs) return undefined;
    return async (transaction) => {
      if (run) await updateOpenRun(transaction, run.id, { ended_at: now, confirmed_at: now });
      if (experiment?.status !== "running") return;
      await openRun(transaction, experiment, (run?.number ?? 0) + 1, now);
    };
  }

  return async (site) => {
    let runs = await readLatestRuns(database.read);
    const names = new Set([...runs.keys(), ...site.experiments.map(({ name }) => name)]);
    const changes = [...names].flatMap((name) => changeFor(site, name, runs.get(name)) ?? []);
    if (changes.length > 0) {
      const before = runs;
      runs = await database.write(async (transaction) => {
        for (const change of changes) await change(transaction);
        return readLatestRuns(transaction);
      });
      // Whoever changes a test in the file sees no review that warns of this.
      for (const { id, experiment, number } of runs.values()) {
        if (id === before.get(experiment)?.id) continue;
        log?.info(
          { experiment, run: number },
          "A split test began a new run, which counts from zero",
        );
      }
    }
    agreed ??= new Map();
    for (const [name, run] of runs) {
      if (agrees(site, name, run)) agreed.set(name, stateOf(run));
    }
  };
}
