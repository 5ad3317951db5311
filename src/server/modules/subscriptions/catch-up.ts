import { setTimeout as sleep } from "node:timers/promises";
import { sql } from "kysely";
import type { Settings } from "~/domain/settings/schema";
import { purchaseLocks } from "~/server/modules/payments";
import type { Database } from "~/server/platform/database/database";
import { inChunks } from "~/server/platform/database/in-chunks";
import { lock } from "~/server/platform/database/locks";
import { subscriptionsOf } from "./evidence";
import { settle } from "./settle";

/** The `subscription_key` of a row of `payments`. */
const subscriptionKey = sql<string>`provider || '_' || subscription`;

/**
 * Works out the subscriptions of payments that were stored without one, such as before an upgrade.
 * Nothing is announced. Small batches with rests let visitors take the write lock in between.
 */
export async function catchUpSubscriptions(
  database: Database,
  settings: Settings,
  { batch = 25, atMost = 1_000_000 } = {},
): Promise<number> {
  const missing = await database.reports
    .selectFrom("payments")
    .select(["provider", "subscription"])
    .distinct()
    .where("subscription", "is not", null)
    .where("kind", "in", ["trial", "first_payment", "renewal"])
    .where(({ not, exists, selectFrom }) =>
      not(
        exists(
          selectFrom("subscriptions")
            .select("subscription_key")
            .where("subscription_key", "=", subscriptionKey),
        ),
      ),
    )
    .limit(atMost)
    .execute();
  let count = 0;
  for (const ids of inChunks(subscriptionsOf(missing), batch)) {
    const settled = await database.write(async (transaction) => {
      await lock(transaction, ...ids.flatMap((id) => purchaseLocks(id.provider, id)));
      return settle(transaction, ids, settings, { isOldNews: true });
    });
    count += settled.length;
    await sleep(5);
  }
  return count;
}
