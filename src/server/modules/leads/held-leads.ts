import { emailKey } from "~/domain/leads/fields/email";
import type { HoldFlag } from "~/domain/leads/hold";
import { readAdDirectory } from "~/server/modules/ads";
import { askRecount } from "~/server/modules/experiments";
import { addMailTrigger } from "~/server/modules/mail-triggers";
import type { Database } from "~/server/platform/database/database";
import { lockPeople } from "~/server/platform/database/locks";
import type { Queries, Stored } from "~/server/platform/database/tables";
import { writeListInBatches } from "~/server/platform/database/write-in-batches";
import { type LeadSearch, matchingSubmissions } from "./find-leads";
import { restateOptIn } from "./opt-in";
import { awaitsReview } from "./trusted";

const heldColumns = [
  "sequence",
  "id",
  "person_id",
  "created_at",
  "page",
  "flow",
  "name",
  "email",
  "flag",
] as const;

export type HeldLead = Pick<Stored<"submissions">, (typeof heldColumns)[number]>;

/** Which held submissions are meant. Without any key, all of them. */
export interface HeldSelection {
  /** An address or an id. */
  wanted?: string;
  flag?: HoldFlag;
}

/**
 * Puts those of these held submissions for whom there is no room left on the waiting list, and returns
 * how many. It runs in their release's transaction, once their people are locked.
 */
export type Waitlister = (transaction: Queries, ids: string[]) => Promise<number>;

export interface Release {
  released: number;
  /** Those of them that went on the waiting list. */
  waitlisted: number;
}

/** The submissions that are still held back, oldest first. A stranger's is found only by its id. */
export function listHeld(db: Queries, { wanted, flag }: HeldSelection = {}): Promise<HeldLead[]> {
  const key = emailKey(wanted ?? "");
  const person = db.selectFrom("people").select("id").where("email_key", "=", key);
  return db
    .selectFrom("submissions")
    .select(heldColumns)
    .where("flag", "is not", null)
    .where("released_at", "is", null)
    .where((row) => row.or([awaitsReview, row("id", "=", key)]))
    .$if(wanted !== undefined, (query) =>
      query.where((row) => row.or([row("id", "=", key), row("person_id", "in", person)])),
    )
    .$call((query) => (flag ? query.where("flag", "=", flag) : query))
    .orderBy("sequence")
    .execute();
}

export async function countHeld(db: Queries, flag?: HoldFlag): Promise<number> {
  const { held } = await db
    .selectFrom("submissions")
    .select((row) => row.fn.countAll<number>().as("held"))
    .where(awaitsReview)
    .$call((query) => (flag ? query.where("flag", "=", flag) : query))
    .executeTakeFirstOrThrow();
  return held;
}

/** Counts those that were still held: a colleague or an erasure may have been first. */
async function release(
  transaction: Queries,
  held: HeldLead[],
  waitlist?: Waitlister,
): Promise<Release> {
  await lockPeople(transaction, ...held.map(({ person_id }) => person_id));
  const heldIds = held.map(({ id }) => id);
  const waitlisted = (await waitlist?.(transaction, heldIds)) ?? 0;
  const released = await transaction
    .updateTable("submissions")
    .set({ released_at: Date.now() })
    .where("id", "in", heldIds)
    .where("released_at", "is", null)
    .returning(["id", "sequence", "person_id"])
    .execute();
  released.sort((one, other) => one.sequence - other.sequence);
  const ids = released.map(({ id }) => id);
  if (ids.length === 0) return { released: 0, waitlisted };
  for (const personId of new Set(released.map(({ person_id }) => person_id))) {
    await restateOptIn(transaction, personId);
    await askRecount(transaction, { person_id: personId });
  }
  for (const id of ids) await addMailTrigger(transaction, "signup", id);
  await transaction
    .updateTable("outbox")
    // As after a replay: the time under review is no time spent waiting for a turn.
    .set({ state: "pending", due_at: 0 })
    .where("held_for", "in", ids)
    .where("state", "=", "held")
    .execute();
  return { released: ids.length, waitlisted };
}

/** Releases just these, oldest first, as far as they are still held. */
export async function releaseThese(
  database: Database,
  held: HeldLead[],
  waitlist?: Waitlister,
): Promise<Release> {
  const oldestFirst = held.toSorted((one, other) => one.sequence - other.sequence);
  const batches = await writeListInBatches(database, oldestFirst, (transaction, batch) =>
    release(transaction, batch, waitlist),
  );
  const sum = (key: keyof Release): number => batches.reduce((total, done) => total + done[key], 0);
  return { released: sum("released"), waitlisted: sum("waitlisted") };
}

export async function releaseHeld(
  database: Database,
  selection?: HeldSelection,
  waitlist?: Waitlister,
): Promise<Release> {
  return releaseThese(database, await listHeld(database.read, selection), waitlist);
}

/** The held submissions that a search lists, newest first. */
export async function findHeld(
  db: Queries,
  search: LeadSearch,
  flag?: HoldFlag,
): Promise<HeldLead[]> {
  return matchingSubmissions(db, await readAdDirectory(db), { ...search, status: "held" })
    .select(heldColumns)
    .$call((query) => (flag ? query.where("flag", "=", flag) : query))
    .orderBy("sequence", "desc")
    .execute();
}
