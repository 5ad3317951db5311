import { isDeepStrictEqual } from "node:util";
import { challengeCapacity } from "~/domain/challenge/challenge-entries";
import type { MonthlyCounts } from "~/domain/site/page-context";
import { amsterdamMonth } from "~/domain/time/amsterdam-time";
import { entriesIn } from "./modules/challenge";
import { purchasesIn } from "./modules/payments";
import type { Services } from "./platform/services";

interface Counter {
  /** The same object until a count changes, which is what turns the page cache over. */
  counts: () => MonthlyCounts;
  stop(): void;
}

const recountMs = 2000;

/** Counts from the database, so that commands and a new month are noticed too. */
export async function countMonthly(services: Services): Promise<Counter> {
  const { database, environment, settings, log } = services;
  const recordsPayments = Object.values(environment.paymentSecrets).some(Boolean);
  let counts: MonthlyCounts = { entries: 0 };

  async function recount(): Promise<void> {
    const month = amsterdamMonth(Date.now());
    try {
      const entries = challengeCapacity(settings()) ? await entriesIn(database.read, month) : 0;
      const countsSpots = recordsPayments && settings().spots.capacity !== undefined;
      const fresh = {
        entries,
        purchases: countsSpots ? await purchasesIn(database.read, month) : undefined,
      };
      if (!isDeepStrictEqual(fresh, counts)) counts = fresh;
    } catch (err) {
      log.error({ err }, "The spots could not be counted");
    }
  }

  await recount();
  const timer = setInterval(recount, recountMs).unref();
  return { counts: () => counts, stop: () => clearInterval(timer) };
}
