import { createHash } from "node:crypto";
import type { Selectable, Updateable } from "kysely";
import type { Database } from "~/server/platform/database/database";
import type { DestinationStatesTable, Queries } from "~/server/platform/database/tables";
import { alertFailure } from "./alerts";
import { isGone, pauseMs } from "./retry-plan";
import type { Destination } from "./webhook/destinations";
import type { Answer } from "./webhook/send-webhook";

export type DestinationState = Selectable<DestinationStatesTable>;

export const unpaused = { paused_until: 0, disabled_at: null } as const;

/** Too short to find the address from, long enough to notice that it changed. */
function addressMark({ url }: Destination): string {
  return createHash("sha256").update(url).digest("hex").slice(0, 8);
}

export function readState(db: Queries, name: string): Promise<DestinationState> {
  return db
    .selectFrom("destination_states")
    .selectAll()
    .where("name", "=", name)
    .executeTakeFirstOrThrow();
}

/** What the previous address answered says nothing about a new one, so a change lifts any pause. */
export async function registerAddress(database: Database, destination: Destination): Promise<void> {
  const address_mark = addressMark(destination);
  await database.write((transaction) =>
    transaction
      .insertInto("destination_states")
      .values({ name: destination.name, address_mark })
      .onConflict((conflict) =>
        conflict
          .column("name")
          .doUpdateSet({ address_mark, ...unpaused })
          .where("destination_states.address_mark", "!=", address_mark),
      )
      .execute(),
  );
}

/** Notes an answer in the destination's state. True when it ends a run of failures. */
export async function noteAnswer(
  transaction: Queries,
  destination: Destination,
  answer: Answer,
  attemptId: number,
  all: Destination[],
): Promise<boolean> {
  const state = await readState(transaction, destination.name);
  if (state.address_mark !== addressMark(destination)) return false;
  const now = Date.now();
  const since = state.failing_since ?? now;
  const pause = pauseMs(answer, now - since);
  const change: Updateable<DestinationStatesTable> =
    answer.failure === null
      ? { failing_since: null, last_success_at: now }
      : {
          failing_since: since,
          failed_at: now,
          last_failed_attempt_id: attemptId,
          paused_until: Math.max(state.paused_until, pause > 0 ? now + pause : 0),
          disabled_at: isGone(answer) ? now : state.disabled_at,
        };
  await transaction
    .updateTable("destination_states")
    .set(change)
    .where("name", "=", destination.name)
    .execute();
  if (answer.failure !== null) await alertFailure(transaction, state, answer.failure, all);
  return answer.failure === null && state.failing_since !== null;
}
