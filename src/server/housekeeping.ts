import type { Site } from "~/domain/site/site";
import { sweepAdMatches } from "./modules/conversions";
import { applyRetention } from "./modules/privacy";
import { updateRollup } from "./modules/reports";
import { errorCode } from "./platform/database/error-code";
import type { Services } from "./platform/services";
import { startWorkLoop, type WorkLoop } from "./platform/work-loop";

const countEveryMs = 2000;
const sweepEveryMs = 10 * 60 * 1000;

/** Keeps the daily counts up to date, and removes what may no longer be kept. */
export function startHousekeeping({ database, site, log }: Services): WorkLoop {
  let swept: { at: number; site: Site } | undefined;

  async function step(): Promise<number> {
    const current = site();
    // Counting comes first, because what is removed can no longer be counted.
    if (!(await updateRollup(database, current, { withinMs: 500 }))) return 0;
    if (swept?.site === current && Date.now() - swept.at < sweepEveryMs) return countEveryMs;
    await database.write((transaction) => sweepAdMatches(transaction, Date.now()));
    if ((await applyRetention(database, current.settings.retention)) > 0) return 0;
    swept = { at: Date.now(), site: current };
    return countEveryMs;
  }

  return startWorkLoop(step, (error) =>
    log.error({ code: errorCode(error) }, "Counting or clearing out old data failed"),
  );
}
