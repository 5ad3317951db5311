import type { Experiment } from "~/domain/experiments/experiment";
import type { Site } from "~/domain/site/site";
import { errorCode } from "~/server/platform/database/error-code";
import type { Services } from "~/server/platform/services";
import { startWorkLoop } from "~/server/platform/work-loop";
import { ExposureBuffer } from "./exposure-buffer";
import { confirmEveryMs, followRuns } from "./follow-runs";
import { listRuns, takesVisitorsAt } from "./runs";
import { storeExposures } from "./store-exposures";

/** Notes who saw what without making them wait, and keeps the runs in step with the site. */
export interface ExposureRecorder {
  /** A visitor was shown the variant of this name. Only their first view in a run counts. */
  expose(experiment: Experiment, variant: string, visitorId: string): void;
  /** Brings the runs up to date and stores what waits. It logs a failure, and never rejects. */
  flush(): Promise<void>;
  stop(): Promise<void>;
}

export const maxWaiting = 100_000;
const restMs = 250;
const batchSize = 1000;

function keyOf({ name, fingerprint }: Experiment): string {
  return `${name} ${fingerprint}`;
}

export function startExposureRecorder({
  database,
  site,
  log,
  problems,
}: Pick<Services, "database" | "site" | "log" | "problems">): ExposureRecorder {
  const follow = followRuns(database, log);
  const buffers = new Map<string, ExposureBuffer>();
  let followed: { site: Site; at: number } | undefined;
  let waiting = 0;
  let isFailing = false;

  function expose(experiment: Experiment, variant: string, visitorId: string): void {
    const key = keyOf(experiment);
    let buffer = buffers.get(key);
    if (buffer?.has(visitorId)) return;
    if (waiting >= maxWaiting) {
      problems.report("exposuresDropped");
      return;
    }
    const place = experiment.variants.findIndex(({ name }) => name === variant);
    if (place < 0) return;
    if (!buffer) {
      buffer = new ExposureBuffer(experiment);
      buffers.set(key, buffer);
    }
    buffer.add(visitorId, place);
    waiting++;
  }

  async function store(buffer: ExposureBuffer): Promise<void> {
    const { name, fingerprint } = buffer.experiment;
    const runs = await listRuns(database.read, name);
    const run = runs.find((one) => one.fingerprint === fingerprint);
    if (!run) return;
    buffer.moveTo(run.id);
    // Views that arrive meanwhile wait for the next turn, so that a flood cannot keep this one going.
    for (let left = buffer.waiting.length; left > 0; left -= batchSize) {
      const batch = buffer.waiting.slice(0, Math.min(left, batchSize));
      const inTime = batch.filter(({ at }) => takesVisitorsAt(run, at));
      await database.write((transaction) => storeExposures(transaction, run.id, inTime));
      waiting -= buffer.waiting.splice(0, batch.length).length;
    }
  }

  async function step(): Promise<void> {
    const current = site();
    const isDue =
      followed?.site !== current || Math.abs(Date.now() - followed.at) >= confirmEveryMs;
    if (isDue) {
      await follow(current);
      followed = { site: current, at: Date.now() };
    }
    for (const [key, buffer] of [...buffers]) {
      if (isDue || buffer.waiting.length > 0) await store(buffer);
      const isServed = [...current.experiments, ...site().experiments].some(
        (one) => one.status === "running" && keyOf(one) === key,
      );
      if (isServed) continue;
      // What is left was shown in a version that was replaced before it got a run.
      waiting -= buffer.waiting.length;
      buffers.delete(key);
    }
    isFailing = false;
  }

  let turn = Promise.resolve();
  function flush(): Promise<void> {
    turn = turn.then(step).catch((error: unknown) => {
      if (!isFailing) log.error({ code: errorCode(error) }, "Exposures could not be stored yet");
      isFailing = true;
    });
    return turn;
  }

  const loop = startWorkLoop(
    () => flush().then(() => (isFailing ? 4 * restMs : restMs)),
    () => {},
  );
  return {
    expose,
    flush,
    async stop(): Promise<void> {
      await loop.stop();
      if (waiting > 0 || !isFailing) await flush();
      if (waiting > 0) log.warn({ count: waiting }, "Stopped with exposures that were not stored");
    },
  };
}
