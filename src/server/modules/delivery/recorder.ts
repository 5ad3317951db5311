import { setTimeout as sleep } from "node:timers/promises";
import { startWorkLoop } from "~/server/platform/work-loop";
import type { DeliveryContext, Ending } from "./attempt-delivery";
import { isRecorded, recordEndings } from "./record-endings";

export interface Recorder {
  /** Resolves once it is stored. When a batch ends a run of failures, one of its endings gives true. */
  record(ending: Ending, isUrgent: boolean): Promise<boolean>;
  stop(): Promise<void>;
}

interface Job {
  ending: Ending;
  resolve(hasRecovered: boolean): void;
  reject(error: unknown): void;
}

const longestRestMs = 50;
const gatherMs = 200;
const idleMs = 60_000;

/**
 * Stores how a lane's claims end. After a quiet spell that happens at once. Those that follow gather
 * for a moment, until one is urgent, because a transaction costs more than the delivery itself.
 */
export function startRecorder(
  context: DeliveryContext,
  onError: (error: unknown) => void,
): Recorder {
  const waiting: Job[] = [];
  const triedBefore = new WeakSet<Ending>();
  let isIdle = true;

  async function store(jobs: Job[]): Promise<void> {
    try {
      const hasRecovered = await context.database.write(async (transaction) => {
        const endings: Ending[] = [];
        for (const { ending } of jobs) {
          const isStored = triedBefore.has(ending) && (await isRecorded(transaction, ending));
          if (!isStored) endings.push(ending);
        }
        return recordEndings(transaction, context, endings);
      });
      for (const job of jobs) job.resolve(hasRecovered && job === jobs[0]);
    } catch (error) {
      for (const { ending } of jobs) triedBefore.add(ending);
      // One that cannot be stored must not have the others sent again.
      if (jobs.length > 1) await Promise.all(jobs.map((job) => store([job])));
      else jobs[0]?.reject(error);
    }
  }

  const storing = startWorkLoop(async () => {
    isIdle = waiting.length === 0;
    if (isIdle) return idleMs;
    const startedAt = performance.now();
    await store(waiting.splice(0));
    // The further away the database, the more is stored at once. Other lanes need the connection too.
    await sleep(Math.min(2 * (performance.now() - startedAt), longestRestMs));
    return gatherMs;
  }, onError);

  return {
    record: (ending, isUrgent) =>
      new Promise((resolve, reject) => {
        waiting.push({ ending, resolve, reject });
        if (isIdle || isUrgent) storing.wake();
      }),
    stop: storing.stop,
  };
}
