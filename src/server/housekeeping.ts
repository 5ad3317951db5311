import type { Settings } from "~/domain/settings/schema";
import type { Site } from "~/domain/site/site";
import { sweepAdMatches } from "./modules/conversions";
import { applyRetention } from "./modules/privacy";
import { updateRollup } from "./modules/reports";
import type { Database } from "./platform/database/database";
import { errorCode } from "./platform/database/error-code";
import type { Log } from "./platform/log";
import { startWorkLoop, type WorkLoop } from "./platform/work-loop";

interface HousekeepingOptions {
  database: Database;
  settings: () => Settings;
  site: () => Site;
  log: Log;
}

const countEveryMs = 2000;
const sweepEveryMs = 10 * 60 * 1000;

/** Keeps the daily counts up to date, and removes what may no longer be kept. */
export function startHousekeeping({
  database,
  settings,
  site,
  log,
}: HousekeepingOptions): WorkLoop {
  let swept: { at: number; under: Settings } | undefined;

  async function step(): Promise<number> {
    // First, because what is removed can no longer be counted.
    if (!(await updateRollup(database, site(), { withinMs: 500 }))) return 0;
    const current = settings();
    if (swept?.under === current && Date.now() - swept.at < sweepEveryMs) return countEveryMs;
    await database.write((transaction) => sweepAdMatches(transaction, Date.now()));
    if ((await applyRetention(database, current.retention)) > 0) return 0;
    swept = { at: Date.now(), under: current };
    return countEveryMs;
  }

  return startWorkLoop(step, (error) =>
    log.error({ code: errorCode(error) }, "Counting or clearing out old data failed"),
  );
}
