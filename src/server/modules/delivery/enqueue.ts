import type { Insertable } from "kysely";
import { prepared } from "~/server/platform/database/prepared";
import type { Queries } from "~/server/platform/database/tables";
import type { OutboxState, OutboxTable, Stream } from "~/server/platform/database/tables/delivery";
import type { Destination } from "./channels/channel";
import { isUnwanted, priorities, takersOf } from "./routing";

export interface Message {
  /** Receivers see it as `webhook-id`, so it holds no dot. */
  id: string;
  flow: Stream;
  kind: keyof typeof priorities;
  /** The JSON to send, letter for letter. */
  body: string;
  /** Erasing this person erases the message. */
  personId: number | null;
  /** Messages with the same key reach a healthy destination one by one, in order. */
  orderingKey?: string | null;
  /** The flagged submission whose release it waits for. */
  heldFor?: string | null;
  delayMs?: number;
}

const insertRow = prepared((db, row: Insertable<OutboxTable>) =>
  db.insertInto("outbox").values(row),
);

/** Adds one row per destination of the flow. Call it in the transaction that stores the cause. */
export async function enqueue(
  transaction: Queries,
  message: Message,
  destinations: Destination[],
): Promise<void> {
  const now = Date.now();
  const routable = {
    message_id: message.id,
    flow: message.flow,
    priority: priorities[message.kind],
  };
  if (isUnwanted(routable, destinations)) return;
  const names = message.heldFor ? [] : takersOf(routable, destinations);
  const parked: OutboxState = message.heldFor ? "held" : "unrouted";
  const rows = (names.length > 0 ? names : [null]).map((destination) => ({
    ...routable,
    person_id: message.personId,
    destination,
    ordering_key: message.orderingKey ?? null,
    held_for: message.heldFor ?? null,
    payload: message.body,
    state: destination === null ? parked : ("pending" as const),
    created_at: now,
    due_at: now + (message.delayMs ?? 0),
    scheduled_at: now,
  }));
  for (const row of rows) await insertRow(transaction, row);
}
