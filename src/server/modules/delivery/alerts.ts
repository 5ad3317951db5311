import { randomUUID } from "node:crypto";
import type { Database } from "~/server/platform/database/database";
import type { Queries } from "~/server/platform/database/tables";
import type { Destination } from "./channels/channel";
import { alertName } from "./channels/webhook/webhook-channel";
import type { DestinationState } from "./destination-state";
import { enqueue } from "./enqueue";

const relapseWindowMs = 60 * 60 * 1000;

/** A destination that keeps relapsing must work ever longer before we say so, or alerts would flood in. */
function quietMs({ relapses }: DestinationState): number {
  return Math.min(2000 * 4 ** relapses, 15 * 60 * 1000);
}

/** Alerts take the outbox too, so that each is queued once and outlives a restart. */
export async function enqueueAlert(
  transaction: Queries,
  text: string,
  all: Destination[],
): Promise<void> {
  if (!all.some(({ name }) => name === alertName)) return;
  // Slack reads these three as markup.
  const plain = text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");
  const body = JSON.stringify({ text: `wolf-funnel: ${plain}` });
  await enqueue(
    transaction,
    { id: randomUUID(), flow: "alert", kind: "lead", body, personId: null, orderingKey: "alert" },
    all,
  );
}

/** `before` is the destination's state before this failure. */
export async function alertFailure(
  transaction: Queries,
  before: DestinationState,
  failure: string,
  all: Destination[],
): Promise<void> {
  const isWanted = all.some(({ name }) => name === alertName);
  if (before.alerted || before.name === alertName || !isWanted) return;
  const isRelapse = before.failed_at !== null && Date.now() - before.failed_at < relapseWindowMs;
  await transaction
    .updateTable("destination_states")
    .set({ alerted: 1, relapses: isRelapse ? before.relapses + 1 : 0 })
    .where("name", "=", before.name)
    .execute();
  const text = `deliveries to "${before.name}" are failing (${failure}). They are kept, and Deliveries in the dashboard has the details.`;
  await enqueueAlert(transaction, text, all);
}

export async function alertRecovery(
  database: Database,
  state: DestinationState,
  all: Destination[],
): Promise<void> {
  const { name, alerted, failing_since, failed_at } = state;
  if (!alerted || failing_since !== null || Date.now() - (failed_at ?? 0) < quietMs(state)) return;
  await database.write(async (transaction) => {
    const isOurs = await transaction
      .updateTable("destination_states")
      .set({ alerted: 0 })
      .where("name", "=", name)
      .where("alerted", "=", 1)
      .where("failing_since", "is", null)
      .returning("name")
      .executeTakeFirst();
    if (!isOurs) return;
    await enqueueAlert(transaction, `deliveries to "${name}" work again.`, all);
  });
}
