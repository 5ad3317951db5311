import { randomUUID } from "node:crypto";
import type { Database } from "~/server/platform/database/database";
import type { Queries, Stored } from "~/server/platform/database/tables";
import { priorities } from "./enqueue";

export type Claimed = Stored<"outbox">;

/** A lease is short and renewed while an attempt lasts, so a killed server's rows soon come free. */
export const leaseMs = 10_000;

/** How far a claim looks past rows that wait for their turn behind an ordering key. */
const lookAhead = 64;
/** How long a lead counts as new. Its visitor may still be waiting for the first mail. */
const newForMs = 60_000;

interface Wanted {
  most: number;
  newLeadsFirst: boolean;
}

/** The row that is next in its key's order; none while one is under way. Retries stand aside. */
async function nextInOrder(
  db: Queries,
  destination: string,
  key: string,
  now: number,
): Promise<number | undefined> {
  const ofKey = db
    .selectFrom("outbox")
    .select("id")
    .where("ordering_key", "=", key)
    .where("destination", "=", destination)
    .limit(1);
  if (await ofKey.where("state", "=", "sending").executeTakeFirst()) return undefined;
  const due = ofKey.where("state", "=", "pending").where("due_at", "<=", now);
  return (await due.orderBy("id").executeTakeFirst())?.id;
}

type Candidate = Pick<Claimed, "id" | "ordering_key">;

/** The due rows of one priority, oldest first. Behind a backlog, new leads may come before them. */
async function candidates(
  db: Queries,
  destination: string,
  priority: number,
  { most, newLeadsFirst }: Wanted,
): Promise<Candidate[]> {
  const now = Date.now();
  const due = db
    .selectFrom("outbox")
    .select(["id", "ordering_key", "attempted_at"])
    .where("destination", "=", destination)
    .where("state", "=", "pending")
    .where("priority", "=", priority)
    .where("due_at", "<=", now)
    .limit(most + lookAhead);
  const oldest = await due.orderBy("due_at").orderBy("id").execute();
  const hasBacklog = oldest.length === most + lookAhead;
  if (!hasBacklog || !newLeadsFirst || priority !== priorities.lead) return oldest;
  const newest = await due
    .where("due_at", ">", now - newForMs)
    .orderBy("due_at", "desc")
    .orderBy("id", "desc")
    .execute();
  return [...newest.filter(({ attempted_at }) => attempted_at === null), ...oldest];
}

async function findDue(db: Queries, destination: string, wanted: Wanted): Promise<number[]> {
  const ids = new Set<number>();
  const keys = new Set<string>();
  // One query per priority, so that the index skips every row that is not yet due.
  for (const priority of Object.values(priorities)) {
    for (const { id, ordering_key: key } of await candidates(db, destination, priority, wanted)) {
      if (key !== null && keys.has(key)) continue;
      if (key !== null) keys.add(key);
      const next = key === null ? id : await nextInOrder(db, destination, key, Date.now());
      if (next !== undefined && ids.add(next).size === wanted.most) return [...ids];
    }
  }
  return [...ids];
}

export async function claimDue(
  database: Database,
  destination: string,
  most: number,
  newLeadsFirst: boolean = true,
): Promise<Claimed[]> {
  const ids = await findDue(database.read, destination, { most, newLeadsFirst });
  if (ids.length === 0) return [];
  const claimed = await database.write((transaction) =>
    transaction
      .updateTable("outbox")
      .set({ state: "sending", lease_id: randomUUID(), due_at: Date.now() + leaseMs })
      .where("id", "in", ids)
      // Since they were found, another instance may have tried them, or taken one of the same key.
      .where("state", "=", "pending")
      .where("due_at", "<=", Date.now())
      .where(({ not, exists, selectFrom }) =>
        not(
          exists(
            selectFrom("outbox as other")
              .select("other.id")
              .whereRef("other.ordering_key", "=", "outbox.ordering_key")
              .whereRef("other.destination", "=", "outbox.destination")
              .where("other.state", "=", "sending"),
          ),
        ),
      )
      .returningAll()
      .execute(),
  );
  return claimed.sort((one, other) => ids.indexOf(one.id) - ids.indexOf(other.id));
}

/** Moves the end of the leases that are still ours. */
export async function setLeaseEnd(database: Database, rows: Claimed[], end: number): Promise<void> {
  if (rows.length === 0) return;
  await database.write(async (transaction) => {
    for (const { id, lease_id } of rows) {
      await transaction
        .updateTable("outbox")
        .set({ due_at: end })
        .where("id", "=", id)
        .where("lease_id", "=", lease_id)
        .execute();
    }
  });
}

/** Puts interrupted deliveries back at the front of the queue. */
export async function freeExpiredLeases(database: Database, destination: string): Promise<void> {
  const expired = database.read
    .selectFrom("outbox")
    .select("id")
    .where("destination", "=", destination)
    .where("state", "=", "sending")
    .where("due_at", "<=", Date.now());
  if (!(await expired.limit(1).executeTakeFirst())) return;
  await database.write((transaction) =>
    transaction
      .updateTable("outbox")
      .set({ state: "pending", lease_id: null, due_at: 0 })
      .where("id", "in", expired)
      .execute(),
  );
}
