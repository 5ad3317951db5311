import type { Database } from "~/server/platform/database/database";
import { priorities } from "./routing";

export interface Recall {
  /** `recovery`: a delivery succeeded again. `start`: the server, the address or the time is new. */
  cause: "recovery" | "start";
  at: number;
}

const batchSize = 500;

/** Without a limit, a message that the receiver always refuses would go again after every success. */
const recallsPerWait = 3;

/** Makes a batch of the rows that wait for a retry due now. True when there may be more. */
export async function recallWaiting(
  database: Database,
  destination: string,
  { cause, at }: Recall,
): Promise<boolean> {
  const now = Date.now();
  const waiting = database.read
    .selectFrom("outbox")
    .select("id")
    .where("destination", "=", destination)
    .where("state", "=", "pending")
    .where("priority", "in", Object.values(priorities))
    .where("due_at", ">", now)
    .where("attempted_at", "<=", at)
    .$if(cause === "recovery", (query) => query.where("recalls", "<", recallsPerWait))
    .limit(batchSize);
  const { numUpdatedRows } = await database.autocommit((db) =>
    db
      .updateTable("outbox")
      .set((row) => ({ due_at: 0, recalls: cause === "start" ? 0 : row("recalls", "+", 1) }))
      .where("id", "in", waiting.forUpdate().skipLocked())
      .executeTakeFirstOrThrow(),
  );
  return Number(numUpdatedRows) >= batchSize;
}
