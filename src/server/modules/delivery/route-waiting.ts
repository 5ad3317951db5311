import { sql } from "kysely";
import type { Database } from "~/server/platform/database/database";
import { inChunks } from "~/server/platform/database/in-chunks";
import { browserLock, lock, lockPeople, tryLock } from "~/server/platform/database/locks";
import type { Queries, Stored } from "~/server/platform/database/tables";
import type { Stream } from "~/server/platform/database/tables/delivery";
import type { Destination } from "./channels/channel";
import { answeredFlows, takersOf } from "./routing";

const batchSize = 100;

type Waiting = Pick<Stored<"outbox">, "id" | "ordering_key" | "person_id">;

/** The index finds them flow by flow, so a second look takes the oldest of each visitor that it found. */
async function findWaiting(db: Queries, flows: Stream[]): Promise<Waiting[]> {
  const waiting = db
    .selectFrom("outbox")
    .select(["id", "ordering_key", "person_id"])
    .where("destination", "is", null)
    .where("state", "=", "pending")
    .limit(batchSize);
  const found = await waiting.where("flow", "in", flows).execute();
  const keys = found.flatMap(({ ordering_key: key }) => key ?? []);
  if (keys.length === 0) return found;
  const oldest = await waiting
    .where("ordering_key", "in", keys)
    // As expressions, these two leave the database to the index by key.
    .where(sql<string>`(flow || '')`, "in", flows)
    .orderBy(sql`id + 0`)
    .execute();
  return [...found.filter(({ ordering_key: key }) => key === null), ...oldest];
}

/**
 * Gives released and replayed messages their destinations. The server does this rather than the
 * command, whose shell may not have the server's `WEBHOOK_URL`. True when there may be more.
 */
export async function routeWaiting(
  database: Database,
  destinations: Destination[],
): Promise<boolean> {
  const routable = answeredFlows(destinations);
  if (routable.length === 0) return false;
  const waiting = await findWaiting(database.read, routable);
  if (waiting.length === 0) return false;

  const ids = waiting.map(({ id }) => id);
  const browsers = waiting.flatMap(({ ordering_key: key }) => (key ? browserLock(key) : []));
  return database.write(async (transaction) => {
    // Two instances at once could give a visitor's later message the earlier number.
    if (!(await tryLock(transaction, "routing"))) return false;
    // A withdrawal of consent that is under way would miss the new rows.
    await lock(transaction, ...browsers);
    await lockPeople(transaction, ...waiting.flatMap(({ person_id }) => person_id ?? []));
    const taken = await transaction
      .deleteFrom("outbox")
      .where("id", "in", ids)
      .returningAll()
      .execute();
    const routed = taken
      .sort((one, other) => one.id - other.id)
      .flatMap(({ id: _, ...row }) =>
        takersOf(row, destinations).map((destination) => ({ ...row, destination })),
      );
    for (const rows of inChunks(routed, batchSize)) {
      await transaction
        .insertInto("outbox")
        .values(rows)
        .onConflict((conflict) => conflict.columns(["message_id", "destination"]).doNothing())
        .execute();
    }
    return waiting.length >= batchSize;
  });
}
