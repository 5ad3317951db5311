import type { SelectQueryBuilder, Updateable } from "kysely";
import { adPlatforms } from "~/domain/ads/ad-platforms";
import type { Database } from "~/server/platform/database/database";
import type { OutboxTable, Tables } from "~/server/platform/database/tables";
import { writeInBatches } from "~/server/platform/database/write-in-batches";
import { waitsSinceFuture } from "./clock-set-back";
import { unpaused } from "./destination-state";

type Rows = SelectQueryBuilder<Tables, "outbox", { id: number }>;

function rowsOf(database: Database, destination: string | undefined): Rows {
  const rows = database.read.selectFrom("outbox").select("id");
  return destination === undefined ? rows : rows.where("destination", "=", destination);
}

/** Starts the rows' retry schedule afresh. The change must take them out of `rows`. */
function requeue(
  database: Database,
  rows: () => Rows,
  also?: Updateable<OutboxTable>,
): Promise<number> {
  // Zero is due whatever the clocks of this command and of the server say.
  const fresh = { failures: 0, recalls: 0, due_at: 0, scheduled_at: 0, attempted_at: null };
  return writeInBatches(database, async (transaction, most) => {
    const { numUpdatedRows } = await transaction
      .updateTable("outbox")
      .set({ state: "pending", lease_id: null, ...fresh, ...also })
      .where("id", "in", rows().limit(most))
      .executeTakeFirstOrThrow();
    return Number(numUpdatedRows);
  });
}

async function unpause(database: Database, destination?: string): Promise<void> {
  await database.write((transaction) =>
    transaction
      .updateTable("destination_states")
      .set(unpaused)
      .$call((query) => (destination ? query.where("name", "=", destination) : query))
      .execute(),
  );
}

/**
 * Queues again what was tried in vain or had no destination, and lifts pauses; for one destination
 * or for all. Returns how many deliveries that is.
 */
export async function replay(database: Database, destination?: string): Promise<number> {
  const rows = rowsOf(database, destination);
  const startedAt = Date.now();
  // What the server tries in vain while this runs is left, or there would be no end to it.
  const waiting = (): Rows =>
    rows
      .where("state", "=", "pending")
      .where((row) => row.or([row("attempted_at", "<=", startedAt), waitsSinceFuture(row)]));
  const count =
    (await requeue(database, waiting)) +
    (await requeue(database, () => rows.where("state", "in", ["failed", "unrouted"])));
  await unpause(database, destination);
  return count;
}

/** An ad platform would count a delivered conversion again. */
export function isReplayable({ state, flow }: Pick<OutboxTable, "state" | "flow">): boolean {
  if (state === "delivered") return !adPlatforms.some((platform) => platform === flow);
  return state !== "held" && state !== "sending";
}

/** Sends one message again, also one that was delivered. False where that cannot be. */
export async function replayOne(database: Database, id: number): Promise<boolean> {
  const row = rowsOf(database, undefined).where("id", "=", id);
  const found = await row.select(["destination", "state", "flow"]).executeTakeFirst();
  if (!found || !isReplayable(found)) return false;
  if ((await requeue(database, () => row.where("state", "=", found.state))) === 0) return false;
  if (found.destination) await unpause(database, found.destination);
  return true;
}

/** Hands the backlog of a renamed or removed destination to those that its flows have now. */
export async function reroute(database: Database, destination: string): Promise<number> {
  const rows = rowsOf(database, destination);
  const newest = await rows.orderBy("id", "desc").limit(1).executeTakeFirst();
  // Rows that the server routes back to this destination meanwhile get higher ids.
  const backlog = rows.where("state", "!=", "delivered").where("id", "<=", newest?.id ?? 0);
  return requeue(database, () => backlog, { destination: null });
}
