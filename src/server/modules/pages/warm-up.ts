import { setTimeout as sleep } from "node:timers/promises";
import { activeRows } from "~/domain/site/page-switches";
import type { Services } from "~/server/http/services";
import { countHeld } from "~/server/modules/leads";

const restMs = 2000;

/** Prepares the pages that nobody has asked for yet, slowly, so that visitors keep the cores. */
export async function warmUp(services: Services, stopping: AbortSignal): Promise<void> {
  const { pages, settings, database, log } = services;
  await sleep(restMs, undefined, { ref: false });
  if (stopping.aborted) return;
  // Starts the report thread, which the operator's first screen would otherwise wait for.
  await countHeld(database.reports).catch(() => undefined);
  for (const row of activeRows(settings())) {
    await sleep(restMs, undefined, { ref: false });
    if (stopping.aborted) return;
    await pages.cached(row).catch((err) => log.error({ err }, "A page could not be prepared"));
  }
}
