import type { Queries } from "~/server/platform/database/tables";
import type { OutboxState } from "~/server/platform/database/tables/delivery";
import type { DestinationState } from "./destination-state";

type StateCounts = Record<OutboxState, number>;

export interface DestinationReport extends DestinationState {
  counts: StateCounts;
  last_failure_at: number | null;
  last_response: string | null;
}

export interface DeliveryReport {
  destinations: DestinationReport[];
  withoutDestination: StateCounts;
}

const none: StateCounts = {
  held: 0,
  unrouted: 0,
  pending: 0,
  sending: 0,
  delivered: 0,
  failed: 0,
  undeliverable: 0,
};

const outboxStates = Object.keys(none) as OutboxState[];
export const undelivered = outboxStates.filter((state) => state !== "delivered");

export async function countStates(
  db: Queries,
  destination: string | null,
  states: OutboxState[],
): Promise<StateCounts> {
  if (states.length === 0) return { ...none };
  const rows = db
    .selectFrom("outbox")
    .select((row) => row.fn.countAll<number>().as("count"))
    .where("destination", destination === null ? "is" : "=", destination);
  // Counting state by state reads one stretch of an index instead of grouping all of it.
  const counts = states.map((state) => rows.where("state", "=", state).as(state));
  return { ...none, ...(await db.selectNoFrom(counts).$castTo<StateCounts>().executeTakeFirst()) };
}

/** States that are not asked for count as zero. */
export async function deliveryReport(
  db: Queries,
  states: OutboxState[] = outboxStates,
): Promise<DeliveryReport> {
  const known = await db
    .selectFrom("destination_states")
    .leftJoin("attempts", "attempts.id", "last_failed_attempt_id")
    .selectAll("destination_states")
    // An erasure takes the attempt with it, since a receiver may have echoed the body.
    .select((row) => row.fn.coalesce("started_at", "failed_at").as("last_failure_at"))
    .select("response as last_response")
    .orderBy("name")
    .execute();
  const destinations = known.map(async (state) => ({
    ...state,
    counts: await countStates(db, state.name, states),
  }));
  return {
    destinations: await Promise.all(destinations),
    withoutDestination: await countStates(db, null, states),
  };
}
