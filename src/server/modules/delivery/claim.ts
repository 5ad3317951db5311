import { randomUUID } from "node:crypto";
import { type RawBuilder, type SelectQueryBuilder, sql } from "kysely";
import { prepared } from "~/server/platform/database/prepared";
import type { Queries, Stored, Tables } from "~/server/platform/database/tables";
import { leaseMs } from "./leases";
import { priorities } from "./routing";

export type Claimed = Stored<"outbox">;

/** How far a claim looks past rows that wait for their turn behind an ordering key. */
const lookAhead = 64;
/** How long a lead counts as new. Its visitor may still be waiting for the first mail. */
const newForMs = 60_000;
/** A search finds enough rows for this many instances that claim at the same moment. */
const claimersAtOnce = 3;

interface Search {
  destination: string;
  now: number;
  limit: number;
}

interface Candidate extends Pick<Claimed, "id" | "priority" | "due_at" | "attempted_at"> {
  /** The row that is next in its key's order; none while one is under way. Retries stand aside. */
  next: number | null;
}

interface Due {
  ids: number[];
  /** Whether a row waits for an earlier one with its key. */
  isAnyHeldUp: boolean;
}

/**
 * The id of the first row with this row's key that is in this state. It asks for a range, which only
 * the index by key can give: with equalities, PostgreSQL searches the whole queue for each row while
 * its statistics are from before a backlog.
 */
function firstOfKey(state: Claimed["state"], dueBy?: number): RawBuilder<number | null> {
  const place = sql`other.ordering_key, other.destination, other.state`;
  // SQLite narrows the range by an expression, but not by a bare column.
  const wanted = sql`outbox.ordering_key, outbox.destination || '', ${sql.lit(state)}`;
  return sql`(select other.id from "outbox" as other
    where (${place}) between (${wanted}) and (${wanted})
      ${dueBy === undefined ? sql`` : sql`and other.due_at <= ${dueBy}`}
    order by ${place}, other.id limit 1)`;
}

const isKeyFree = sql<boolean>`${firstOfKey("sending")} is null`;

/** One priority at a time, so that the index skips every row that is not yet due. */
function candidates(
  db: Queries,
  priority: number,
  { destination, now, limit }: Search,
  direction: "asc" | "desc",
): SelectQueryBuilder<Tables, "outbox", Candidate> {
  return db
    .selectFrom("outbox")
    .select(["id", "priority", "due_at", "attempted_at"])
    .select(
      sql<number | null>`case when ordering_key is null then id
        when ${isKeyFree} then ${firstOfKey("pending", now)} end`.as("next"),
    )
    .where("destination", "=", destination)
    .where("state", "=", "pending")
    .where("priority", "=", priority)
    .where("due_at", "<=", now)
    .orderBy("due_at", direction)
    .orderBy("id", direction)
    .limit(limit);
}

const findOldest = prepared((db, search: Search) => {
  const oldest = (priority: number): SelectQueryBuilder<Tables, never, Candidate> =>
    db.selectFrom(candidates(db, priority, search, "asc").as("oldest")).selectAll();
  return oldest(priorities.lead).unionAll(oldest(priorities.event));
});

const findNewLeads = prepared((db, search: Search & { since: number }) =>
  candidates(db, priorities.lead, search, "desc").where("due_at", ">", search.since),
);

/**
 * The rows that may go now, in order: leads before events, and the oldest first. Behind a backlog,
 * new leads may come before them. It finds more than `most`, in case other instances take some.
 */
export async function findDue(
  db: Queries,
  destination: string,
  { most, newLeadsFirst }: { most: number; newLeadsFirst: boolean },
): Promise<Due> {
  const search = { destination, now: Date.now(), limit: most + lookAhead };
  const oldest = (await findOldest(db, search)).sort(
    (one, other) => one.priority - other.priority || one.due_at - other.due_at || one.id - other.id,
  );
  const hasBacklog = oldest[search.limit - 1]?.priority === priorities.lead;
  const since = search.now - newForMs;
  const newest = hasBacklog && newLeadsFirst ? await findNewLeads(db, { ...search, since }) : [];
  const inTurn = [...newest.filter(({ attempted_at }) => attempted_at === null), ...oldest];
  return {
    ids: [...new Set(inTurn.flatMap(({ next }) => next ?? []))].slice(0, most * claimersAtOnce),
    isAnyHeldUp: inTurn.some(({ id, next }) => next !== id),
  };
}

/** Leases the first of these rows that are still free. It waits for nobody. */
export async function claim(db: Queries, ids: number[], most: number): Promise<Claimed[]> {
  const now = Date.now();
  const places = ids.map((id, place) => sql`when ${id} then ${sql.lit(place)}`);
  const claimed = await db
    // PostgreSQL may run a subquery several times, and would then take more than `most`.
    .with(
      (cte) => cte("free").materialized(),
      () =>
        db
          .selectFrom("outbox")
          .select("id")
          .where("id", "in", ids)
          // Since they were found, another instance may have tried them, or taken one of the same key.
          .where("state", "=", "pending")
          .where("due_at", "<=", now)
          .where(isKeyFree)
          .orderBy(sql`case id ${sql.join(places, sql` `)} end`)
          .limit(most)
          .forUpdate()
          .skipLocked(),
    )
    .updateTable("outbox")
    .set({ state: "sending", lease_id: randomUUID(), due_at: now + leaseMs })
    .where("id", "in", ids)
    .where("id", "in", ({ selectFrom }) => selectFrom("free").select("id"))
    .returningAll()
    .execute();
  return claimed.sort((one, other) => ids.indexOf(one.id) - ids.indexOf(other.id));
}
