import { setTimeout as sleep } from "node:timers/promises";
import type { Database } from "~/server/platform/database/database";
import { countHeld } from "./modules/leads";
import type { PageDependencies } from "./modules/pages";

const restMs = 2000;

/** Prepares the pages that nobody has asked for yet, slowly, so that visitors keep the cores. */
export async function warmUp(
  { site, pages, database, log }: PageDependencies & { database: Database },
  signal: AbortSignal,
): Promise<void> {
  try {
    await sleep(restMs, undefined, { signal });
    // Starts the report thread, which the operator's first screen would otherwise wait for.
    await countHeld(database.reports).catch(() => undefined);
    for (const { path } of site().pages) {
      await sleep(restMs, undefined, { signal });
      const page = site().find(path);
      if (page) await pages.cached(page);
    }
  } catch (err) {
    if (!signal.aborted) log.error({ err }, "A page could not be prepared");
  }
}
