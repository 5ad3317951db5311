import { storageProblems } from "~/domain/problems/kinds/storage";
import type { Problem, ProblemKind, ProblemReporter } from "~/domain/problems/problems";
import { enqueueAlert, listDestinations } from "~/server/modules/delivery";
import type { Services } from "~/server/platform/services";
import { startWorkLoop } from "~/server/platform/work-loop";
import { startDirectAlerts } from "./direct-alerts";
import { inEnglish } from "./in-english";
import {
  type LastAlert,
  readStored,
  removeProblem,
  repeatMs,
  storeProblem,
} from "./stored-problems";

export interface ProblemBoard extends ProblemReporter {
  /** What was reported or raised on any instance, and still stands. */
  read(): Promise<Problem[]>;
  stop(): Promise<void>;
}

/** What this process knows of one kind. Its moments are on the clock that never jumps. */
interface Entry {
  origin: "reported" | "raised";
  /** Absent once it is cleared, or all reports are stored. */
  problem?: Problem;
  isToRemove?: boolean;
  savedAt?: number;
  loggedAt?: number;
  /** When its alert last passed the outbox by. */
  toldAt?: number;
  /** Of a raised problem. An instance that recovers removes the stored one, and that is no news here. */
  lastAlert?: LastAlert;
}

const saveEveryMs = 500;
/** A raised problem is stored again and again, so that it lapses when its process dies. */
const renewEveryMs = 15_000;
const logEveryMs = 60_000;

function isWithin(ms: number, at: number | undefined): boolean {
  return at !== undefined && performance.now() - at < ms;
}

export function startProblemBoard(services: Omit<Services, "problems">): ProblemBoard {
  const { database, environment, settings, log } = services;
  const entries = new Map<ProblemKind, Entry>();
  const direct = startDirectAlerts(services);

  /** Stores, logs and alerts. While the database fails, the problem stays here and is still told. */
  async function publish(entry: Entry, problem: Problem): Promise<void> {
    const { kind } = problem;
    const wasTold = isWithin(repeatMs(kind), entry.toldAt);
    const usesOutbox = !(kind in storageProblems);
    const stored = await database
      .write(async (transaction) => {
        const result = await storeProblem(transaction, problem, entry.origin, entry.lastAlert);
        if (result.isAlertDue && usesOutbox && !wasTold) {
          const all = listDestinations(settings(), environment);
          await enqueueAlert(transaction, inEnglish(result.problem), all);
        }
        return result;
      })
      .catch(() => undefined);

    const text = inEnglish(stored?.problem ?? problem);
    if (!wasTold && (!stored || (stored.isAlertDue && !usesOutbox))) {
      entry.toldAt = performance.now();
      direct.send(text);
    }
    if (!isWithin(entry.origin === "raised" ? repeatMs(kind) : logEveryMs, entry.loggedAt)) {
      entry.loggedAt = performance.now();
      log.error({ problem: kind }, text);
    }
    if (!stored || !entry.problem) return;
    if (entry.origin === "raised") {
      entry.lastAlert = stored.lastAlert;
      if (entry.problem === problem) entry.savedAt = performance.now();
    } else {
      const count = (entry.problem.count ?? 0) - (problem.count ?? 0);
      entry.problem = count > 0 ? { ...entry.problem, count } : undefined;
    }
  }

  async function save([kind, entry]: [ProblemKind, Entry]): Promise<void> {
    if (entry.isToRemove) {
      const removing = database.write((transaction) => removeProblem(transaction, kind));
      entry.isToRemove = await removing.then(
        () => false,
        () => true,
      );
    }
    if (entry.problem && !isWithin(renewEveryMs, entry.savedAt))
      await publish(entry, entry.problem);
  }

  async function saveAll(): Promise<number> {
    await Promise.all([...entries].map(save));
    return saveEveryMs;
  }

  function entryOf(kind: ProblemKind, origin: Entry["origin"]): Entry {
    const entry = entries.get(kind) ?? { origin };
    entries.set(kind, entry);
    return entry;
  }

  const saving = startWorkLoop(saveAll, (err) => log.error({ err }, "A problem could not be told"));
  return {
    report(kind, { count = 1, ...details } = {}): void {
      const entry = entryOf(kind, "reported");
      const { since = Date.now(), count: before = 0 } = entry.problem ?? {};
      entry.problem = { since, ...details, kind, count: before + count };
    },
    raise(kind, details): void {
      const entry = entryOf(kind, "raised");
      const problem = { since: entry.problem?.since ?? Date.now(), ...details, kind };
      if (JSON.stringify(problem) === JSON.stringify(entry.problem)) return;
      Object.assign(entry, { problem, savedAt: undefined });
    },
    clear(kind): void {
      // What this process did not raise may hold for another. If that is gone, it lapses by itself.
      if (!entries.get(kind)?.problem) return;
      entries.set(kind, { origin: "raised", isToRemove: true });
    },
    async read(): Promise<Problem[]> {
      const all = new Map((await readStored(database.read)).map((one) => [one.kind, one]));
      for (const [kind, { origin, problem, isToRemove }] of entries) {
        if (isToRemove) all.delete(kind);
        if (!problem) continue;
        const stored = origin === "reported" ? all.get(kind) : undefined;
        const total = stored && {
          since: stored.since,
          count: (stored.count ?? 0) + (problem.count ?? 0),
        };
        all.set(kind, { count: 1, ...problem, ...total });
      }
      return [...all.values()];
    },
    async stop(): Promise<void> {
      await saving.stop();
      await saveAll();
      await direct.stop();
    },
  };
}
