import { sweepAdMatches } from "~/server/modules/conversions";
import type { Services } from "~/server/platform/services";
import { applyRetention, countExpired } from "./retention";
import { trustedTime } from "./retention-clock";

/**
 * Removes a share of all that may no longer be kept, and returns how much. Removal cannot be undone,
 * so what is due only because the clock has jumped waits.
 */
export async function removeExpired({
  database,
  settings,
  problems,
}: Pick<Services, "database" | "settings" | "problems">): Promise<number> {
  const { retention } = settings();
  const now = Date.now();
  const trusted = await database.write((transaction) => trustedTime(transaction, now));
  await database.write((transaction) => sweepAdMatches(transaction, trusted));
  const removed = await applyRetention(database, retention, trusted);
  if (removed > 0) return removed;

  const { people = 0, events = 0 } =
    trusted < now ? await countExpired(database.reports, retention, now) : {};
  if (people + events === 0) problems.clear("removalWaits");
  else problems.raise("removalWaits", { count: people + events, people, events });
  // This also finishes an erasure whose process ended while a reader held the journal.
  await database.scrub();
  return 0;
}
