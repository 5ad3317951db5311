import {
  type ExpressionOrFactory,
  type SelectQueryBuilder,
  type SqlBool,
  sql,
  type Updateable,
} from "kysely";
import { adPlatforms } from "~/domain/ads/ad-platforms";
import { echoSuffix } from "~/domain/delivery/webhook-payloads";
import type { Database } from "~/server/platform/database/database";
import type { Tables } from "~/server/platform/database/tables";
import type { OutboxTable } from "~/server/platform/database/tables/delivery";
import { writeListInBatches } from "~/server/platform/database/write-in-batches";
import type { Destination } from "./channels/channel";
import { waitsSinceFuture } from "./clock-set-back";
import { unpaused } from "./destination-state";
import { isUnwanted, takersOf } from "./routing";

type Rows = SelectQueryBuilder<Tables, "outbox", { id: number }>;
type Condition = ExpressionOrFactory<Tables, "outbox", SqlBool>;

function rowsOf(database: Database, destination: string | undefined): Rows {
  const rows = database.read.selectFrom("outbox").select("id");
  return destination === undefined ? rows : rows.where("destination", "=", destination);
}

/**
 * Starts the rows' retry schedule afresh. The oldest go first, because the server sends each batch
 * while the next is still to come.
 */
async function requeue(
  database: Database,
  rows: Rows,
  isMeant: Condition,
  also?: Updateable<OutboxTable>,
): Promise<number> {
  // Zero is due whatever the clocks of this command and of the server say.
  const fresh = { failures: 0, recalls: 0, due_at: 0, scheduled_at: 0, attempted_at: null };
  const ids = (await rows.where(isMeant).execute())
    .map(({ id }) => id)
    .sort((one, other) => one - other);
  const counts = await writeListInBatches(database, ids, async (transaction, batch) => {
    const { numUpdatedRows } = await transaction
      .updateTable("outbox")
      .set({ state: "pending", lease_id: null, ...fresh, ...also })
      .where("id", "in", batch)
      .where(isMeant)
      .executeTakeFirstOrThrow();
    return Number(numUpdatedRows);
  });
  return counts.reduce((total, count) => total + count, 0);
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

async function countOf(rows: Rows): Promise<number> {
  const counted = rows.clearSelect().select((row) => row.fn.countAll<number>().as("count"));
  return (await counted.executeTakeFirstOrThrow()).count;
}

/** What waits for a destination that is paused, disabled or failing, and goes once it works. */
function heldUp(database: Database, rows: Rows): Rows {
  const stopped = database.read
    .selectFrom("destination_states")
    .select("name")
    .where((row) =>
      row.or([
        row("disabled_at", "is not", null),
        row("failing_since", "is not", null),
        row("paused_until", ">", Date.now()),
      ]),
    );
  return rows.where("state", "=", "pending").where("destination", "in", stopped);
}

/** A message without a destination becomes one delivery for each that takes it, or none. */
async function furtherCopies(rows: Rows, destinations: Destination[]): Promise<number> {
  const kinds = await rows
    .clearSelect()
    .select(["flow", "priority"])
    .select(({ fn }) => [fn.min("message_id").as("message_id"), fn.countAll<number>().as("count")])
    .groupBy(["flow", "priority", sql`message_id like ${`%${echoSuffix}`}`])
    .execute();
  return kinds.reduce((sum, { count, ...kind }) => {
    if (isUnwanted(kind, destinations)) return sum - count;
    return sum + count * Math.max(0, takersOf(kind, destinations).length - 1);
  }, 0);
}

/**
 * Queues again what was tried in vain or had no destination, and lifts pauses; for one destination
 * or for all. Returns how many deliveries that sets going, as far as `destinations` tells.
 */
export async function replay(
  database: Database,
  destination?: string,
  destinations: Destination[] = [],
): Promise<number> {
  const rows = rowsOf(database, destination);
  const startedAt = Date.now();
  // What the server tries in vain while this runs has had its new chance.
  const isStuck: Condition = (row) =>
    row("state", "in", ["pending", "failed", "unrouted"]).and(
      row.or([
        row("state", "!=", "pending"),
        row("attempted_at", "<=", startedAt),
        waitsSinceFuture(row),
      ]),
    );
  const untried = heldUp(database, rows)
    .where("attempted_at", "is", null)
    .where((row) => row.not(waitsSinceFuture(row)));
  const unrouted = rows.where("destination", "is", null).where("state", "=", "unrouted");
  const count =
    (await countOf(untried)) +
    (await furtherCopies(unrouted, destinations)) +
    (await requeue(database, rows, isStuck));
  await unpause(database, destination);
  return count;
}

/** An ad platform would count a delivered conversion again, and a mail that has ended is gone. */
export function isReplayable({ state, flow }: Pick<OutboxTable, "state" | "flow">): boolean {
  if (flow === "mail") return state === "pending";
  if (state === "delivered") return !adPlatforms.some((platform) => platform === flow);
  return state !== "held" && state !== "sending";
}

/**
 * Sends one message again, also one that was delivered, and lifts its destination's pause. Returns
 * how many deliveries that sets going: zero where it cannot be.
 */
export async function replayOne(
  database: Database,
  id: number,
  destinations: Destination[],
): Promise<number> {
  const row = rowsOf(database, undefined).where("id", "=", id);
  const found = await row.select(["destination", "state", "flow"]).executeTakeFirst();
  if (!found || !isReplayable(found)) return 0;
  const { destination, state } = found;
  const along = await (destination
    ? countOf(heldUp(database, rowsOf(database, destination)).where("id", "!=", id))
    : furtherCopies(row, destinations));
  if ((await requeue(database, row, (stored) => stored("state", "=", state))) === 0) return 0;
  if (destination) await unpause(database, destination);
  return 1 + along;
}

/** Hands the backlog of a renamed or removed destination to those that its flows have now. */
export async function reroute(database: Database, destination: string): Promise<number> {
  // Mail has one way out, and is never handed to a webhook.
  const rows = rowsOf(database, destination).where("flow", "!=", "mail");
  return requeue(database, rows, (row) => row("state", "!=", "delivered"), { destination: null });
}
