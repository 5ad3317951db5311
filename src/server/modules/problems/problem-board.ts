import type { Problem, ProblemReporter } from "~/domain/problems/problems";
import { enqueueAlert, listDestinations } from "~/server/modules/delivery";
import type { Services } from "~/server/platform/services";
import { startWorkLoop } from "~/server/platform/work-loop";
import { inEnglish } from "./in-english";
import { type Origin, readStored, removeProblem, storeProblem } from "./stored-problems";

export interface ProblemBoard extends ProblemReporter {
  /** What was reported or raised on any instance, and still stands. */
  read(): Promise<Problem[]>;
  stop(): Promise<void>;
}

export function startProblemBoard({
  database,
  environment,
  settings,
  log,
}: Omit<Services, "problems">): ProblemBoard {
  const open = new Map<string, { problem: Problem; origin: Origin; savedAt?: number }>();
  const cleared = new Set<Problem["kind"]>();

  async function save(): Promise<number> {
    for (const kind of cleared) {
      await database.write((transaction) => removeProblem(transaction, { kind }));
      cleared.delete(kind);
    }
    for (const [key, entry] of [...open]) {
      const { problem, origin, savedAt } = entry;
      if (savedAt !== undefined && performance.now() - savedAt < 15_000) continue;
      if (origin === "reported") open.delete(key);
      const due = await database.write(async (transaction) => {
        const whole = await storeProblem(transaction, problem, origin);
        const destinations = listDestinations(settings(), environment);
        if (whole) await enqueueAlert(transaction, inEnglish(whole), destinations);
        return whole;
      });
      if (due) log.error({ problem: due.kind }, inEnglish(due));
      entry.savedAt = performance.now();
    }
    return 500;
  }

  const saving = startWorkLoop(save, (err) => log.error({ err }, "A problem could not be stored"));
  return {
    report(kind, details = {}): void {
      const count = (open.get(kind)?.problem.count ?? 0) + (details.count ?? 1);
      open.set(kind, { origin: "reported", problem: { ...details, kind, count } });
    },
    raise(kind, details): void {
      cleared.delete(kind);
      open.set(kind, { origin: "raised", problem: { ...details, kind } });
    },
    clear(kind): void {
      if (open.delete(kind)) cleared.add(kind);
    },
    read: () => readStored(database.read, ["reported", "raised"]),
    stop: saving.stop,
  };
}
