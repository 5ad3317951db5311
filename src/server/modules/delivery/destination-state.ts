import { hash } from "node:crypto";
import type { SelectQueryBuilder } from "kysely";
import type { Database } from "~/server/platform/database/database";
import { prepared } from "~/server/platform/database/prepared";
import type { Queries, Stored, Tables } from "~/server/platform/database/tables";
import { alertFailure } from "./alerts";
import type { Destination, Failure, Verdict } from "./channels/channel";
import { pauseMs } from "./retry-plan";

export type DestinationState = Stored<"destination_states">;

export const unpaused = { paused_until: 0, disabled_at: null } as const;

/** The mark is too short to find the address from, and long enough to notice that it changed. */
function addressMark({ url }: Destination): string {
  return hash("sha256", url).slice(0, 8);
}

function stateOf(
  db: Queries,
  name: string,
): SelectQueryBuilder<Tables, "destination_states", DestinationState> {
  return db.selectFrom("destination_states").selectAll().where("name", "=", name);
}

/** Absent until the destination's address is registered. */
export function readState(db: Queries, name: string): Promise<DestinationState | undefined> {
  return stateOf(db, name).executeTakeFirst();
}

export function isPaused({ disabled_at, paused_until }: DestinationState): boolean {
  return disabled_at !== null || paused_until > Date.now();
}

/** What the previous address answered says nothing about a new one, so a change lifts any pause. */
export async function registerAddress(database: Database, destination: Destination): Promise<void> {
  const address_mark = addressMark(destination);
  const state = await readState(database.read, destination.name);
  if (state?.address_mark === address_mark && !(destination.locksOut && isPaused(state))) return;
  await database.write((transaction) =>
    transaction
      .insertInto("destination_states")
      .values({ name: destination.name, address_mark })
      .onConflict((conflict) => {
        const update = conflict.column("name").doUpdateSet({ address_mark, ...unpaused });
        if (destination.locksOut) return update;
        return update.where("destination_states.address_mark", "!=", address_mark);
      })
      .execute(),
  );
}

interface Judged {
  /** Of the attempt. */
  id?: number;
  destination: Destination;
  outcome: Verdict;
  endedAt: number;
}

function isAboutDestination({ outcome }: Judged): boolean {
  const about = outcome.result === "delivered" ? undefined : outcome.about;
  return about !== "message" && about !== "recipient";
}

/** Skips the row while another instance notes a success, so that a healthy destination makes nobody wait. */
const noteSuccess = prepared(
  (db, { name, mark, now }: { name: string; mark: string; now: number }) =>
    db
      .updateTable("destination_states")
      .set({ last_success_at: now })
      .where(
        "name",
        "in",
        db
          .selectFrom("destination_states")
          .select("name")
          .where((state) =>
            state.and({ name, address_mark: mark }).and("failing_since", "is", null),
          )
          .forUpdate()
          .skipLocked(),
      )
      .returning("name"),
);

function afterFailure(
  state: DestinationState,
  failure: Failure,
  { id, endedAt: now }: Judged,
): DestinationState {
  const since = state.failing_since ?? now;
  const pause = pauseMs(failure, now - since);
  return {
    ...state,
    failing_since: since,
    failed_at: now,
    last_failed_attempt_id: id ?? null,
    last_failure: failure.cause,
    paused_until: Math.max(state.paused_until, pause > 0 ? now + pause : 0),
    disabled_at: failure.pause === "disable" ? now : state.disabled_at,
  };
}

/** Records attempts in their destination's state, in order. True when they end a run of failures. */
export async function recordVerdicts(
  transaction: Queries,
  attempts: Judged[],
  all: () => Destination[],
): Promise<boolean> {
  const telling = attempts.filter(isAboutDestination);
  const latest = telling.at(-1)?.destination;
  if (!latest) return false;
  const [{ name }, now] = [latest, Date.now()];
  const isWell = telling.every(({ outcome }) => outcome.result === "delivered");
  if (
    isWell &&
    (await noteSuccess(transaction, { name, mark: addressMark(latest), now })).length > 0
  )
    return false;

  let state = await stateOf(transaction, name)
    .$if(isWell, (query) => query.where("failing_since", "is not", null))
    .forUpdate()
    .executeTakeFirst();
  if (!state) return false;
  let hasRecovered = false;
  for (const attempt of telling) {
    const { destination, outcome } = attempt;
    if (addressMark(destination) !== state.address_mark) continue;
    if (outcome.result === "delivered") {
      hasRecovered ||= state.failing_since !== null;
      state = { ...state, failing_since: null, last_success_at: now };
    } else {
      state = afterFailure(
        await alertFailure(transaction, state, outcome, all()),
        outcome,
        attempt,
      );
    }
  }
  await transaction.updateTable("destination_states").set(state).where("name", "=", name).execute();
  return hasRecovered;
}
