import { sql } from "kysely";
import { lockPeople } from "~/server/platform/database/locks";
import type { Queries } from "~/server/platform/database/tables";
import type { Attempt, DeliveryContext, Ending } from "./attempt-delivery";
import type { Claimed } from "./claim";
import { recordVerdicts } from "./destination-state";
import { isOurs, released } from "./leases";
import { settleMail } from "./mail-attempt";

type Changed = Pick<Claimed, "id" | "payload">;

async function endUntried(transaction: Queries, endings: Ending[]): Promise<void> {
  const rowsThatAre = (wanted: Ending["outcome"]): Claimed[] =>
    endings.filter(({ outcome }) => outcome === wanted).map(({ row }) => row);
  const [withdrawn, interrupted] = [rowsThatAre("withdrawn"), rowsThatAre("released")];
  if (withdrawn.length > 0) {
    await transaction.deleteFrom("outbox").where(isOurs(withdrawn)).execute();
  }
  if (interrupted.length > 0) {
    await transaction.updateTable("outbox").set(released).where(isOurs(interrupted)).execute();
  }
}

/** What has arrived is delivered, whoever has its lease by now. */
async function markDelivered(transaction: Queries, attempts: Attempt[]): Promise<Changed[]> {
  if (attempts.length === 0) return [];
  const ids = attempts.map(({ row }) => row.id);
  const redactions = attempts.flatMap(({ row, change: { payload } }) =>
    payload === undefined ? [] : sql`when ${row.id} then ${payload}`,
  );
  return transaction
    .updateTable("outbox")
    .set({ state: "delivered", attempted_at: Date.now(), lease_id: null })
    .$if(redactions.length > 0, (query) =>
      query.set({ payload: sql`case id ${sql.join(redactions, sql` `)} else payload end` }),
    )
    .where("id", "in", ids)
    .returning(["id", "payload"])
    .execute();
}

function markFailed(transaction: Queries, { row, change, endedAt }: Attempt): Promise<Changed[]> {
  return transaction
    .updateTable("outbox")
    .set({ ...change, attempted_at: endedAt, lease_id: null })
    .where(isOurs([row]))
    .returning(["id", "payload"])
    .execute();
}

/** Returns the id of each row's attempt. `bodies` are those that the rows have now. */
async function insertAttempts(
  transaction: Queries,
  attempts: Attempt[],
  bodies: Map<number, string>,
): Promise<Map<number, number>> {
  const values = attempts.map(({ row, outcome, startedAt, endedAt, change }) => {
    // An erasure during the attempt changes the body, and the reply may echo the old one.
    const wasErased = bodies.get(row.id) !== (change.payload ?? row.payload);
    return {
      outbox_id: row.id,
      started_at: startedAt,
      duration_ms: Math.max(0, endedAt - startedAt),
      status: outcome.reply?.status ?? null,
      failure: outcome.result === "delivered" ? null : outcome.cause,
      response: wasErased ? "" : (outcome.reply?.excerpt ?? ""),
    };
  });
  const inserted = transaction.insertInto("attempts").values(values).returning(["outbox_id", "id"]);
  return new Map((await inserted.execute()).map(({ outbox_id, id }) => [outbox_id, id]));
}

/** A write that failed may still have been committed, when only its reply was lost. */
export async function isRecorded(transaction: Queries, ending: Ending): Promise<boolean> {
  if (!("change" in ending)) return false;
  const stored = await transaction
    .selectFrom("attempts")
    .select("id")
    .where("outbox_id", "=", ending.row.id)
    .where("started_at", "=", ending.startedAt)
    .executeTakeFirst();
  return stored !== undefined;
}

/**
 * Stores how some claims of one destination ended: any number of delivered webhooks in three
 * statements. True when the destination has just recovered.
 */
export async function recordEndings(
  transaction: Queries,
  context: DeliveryContext,
  endings: Ending[],
): Promise<boolean> {
  const tried = endings.filter((ending) => "change" in ending);
  // Settling a mail needs its person, who is locked before any row of theirs.
  const mailed = tried.flatMap(({ row }) => (row.flow === "mail" && row.person_id) || []);
  if (mailed.length > 0) await lockPeople(transaction, ...mailed);
  await endUntried(transaction, endings);

  const isDelivered = ({ outcome }: Attempt): boolean => outcome.result === "delivered";
  const changed = await markDelivered(transaction, tried.filter(isDelivered));
  for (const attempt of tried) {
    if (!isDelivered(attempt)) changed.push(...(await markFailed(transaction, attempt)));
  }
  const bodies = new Map(changed.map(({ id, payload }) => [id, payload]));
  const ours = tried.filter(({ row }) => bodies.has(row.id));
  if (ours.length === 0) return false;
  for (const { row, outcome, change } of ours) {
    if (change.state !== "pending") await settleMail(transaction, context, row, outcome);
  }
  const attemptIds = await insertAttempts(transaction, ours, bodies);
  const verdicts = ours.map((attempt) => ({ ...attempt, id: attemptIds.get(attempt.row.id) }));
  return recordVerdicts(transaction, verdicts, context.destinations);
}
