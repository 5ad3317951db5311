import type { Experiment } from "~/domain/experiments/experiment";
import type { Database } from "~/server/platform/database/database";
import type { Queries } from "~/server/platform/database/tables";
import { describe, openRun, type RunRow, readLatestRuns, updateOpenRun } from "./runs";

/** How often an instance says that it still serves a run. */
export const confirmEveryMs = 10_000;
const abandonedAfterMs = 3 * confirmEveryMs;

function isOpen(run: RunRow | undefined): run is RunRow {
  return run?.ended_at === null;
}

function continues(run: RunRow | undefined, experiment: Experiment | undefined): boolean {
  return (
    isOpen(run) && experiment?.fingerprint === run.fingerprint && experiment.status !== "ended"
  );
}

function agrees(run: RunRow | undefined, experiment: Experiment | undefined): boolean {
  return isOpen(run) ? continues(run, experiment) : experiment?.status !== "running";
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
export function followRuns(
  database: Database,
): (experiments: readonly Experiment[]) => Promise<void> {
  let agreed: Map<string, string> | undefined;

  function changeFor(
    name: string,
    run: RunRow | undefined,
    experiment: Experiment | undefined,
  ): ((transaction: Queries) => Promise<void>) | undefined {
    const now = Date.now();
    // The distance counts either way, because a clock can be put back.
    const silentMs = Math.abs(now - (run?.confirmed_at ?? 0));
    if (agrees(run, experiment)) {
      if (!isOpen(run) || !experiment) return undefined;
      const columns = describe(experiment);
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

  return async (experiments) => {
    const named = new Map(experiments.map((experiment) => [experiment.name, experiment]));
    let runs = await readLatestRuns(database.read);
    const changes = [...new Set([...runs.keys(), ...named.keys()])].flatMap(
      (name) => changeFor(name, runs.get(name), named.get(name)) ?? [],
    );
    if (changes.length > 0) {
      runs = await database.write(async (transaction) => {
        for (const change of changes) await change(transaction);
        return readLatestRuns(transaction);
      });
    }
    agreed ??= new Map();
    for (const [name, run] of runs) {
      if (agrees(run, named.get(name))) agreed.set(name, stateOf(run));
    }
  };
}
