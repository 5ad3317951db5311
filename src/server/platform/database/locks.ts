import { sql } from "kysely";
import { isPostgres } from "./is-postgres";
import type { Queries } from "./tables";

// A lock lasts until its transaction ends. Take it before reading what it protects. SQLite has one
// writer, so there these do nothing, like `forUpdate` and `skipLocked` in a query. Locks are taken
// in the order that "Side by side" in docs/database.md lists, because a deadlock costs a second.

/** Keeps apart the signups, payments and erasure of one address, also before there is a person. */
export function addressLock(emailKey: string): string {
  return `address ${emailKey}`;
}

/** Keeps apart one browser's signups, events, checkout clicks and payments. */
export function browserLock(sessionId: string): string {
  return `browser ${sessionId}`;
}

/** Keeps apart a checkout click and the payments that name it. */
export function clickLock(clickId: string): string {
  return `click ${clickId}`;
}

/** Waits for whoever holds one of these names. It takes them in alphabetical order, a handful at a time. */
export async function lock(transaction: Queries, ...names: string[]): Promise<void> {
  if (!isPostgres(transaction)) return;
  await sql`select pg_advisory_xact_lock(hashtextextended(name, 0))
    from unnest(${names.toSorted()}::text[]) as name`.execute(transaction);
}

/** Any number of writers can hold a name this way. `lock` waits for them all, and they for it. */
export async function lockShared(transaction: Queries, name: string): Promise<void> {
  if (!isPostgres(transaction)) return;
  await sql`select pg_advisory_xact_lock_shared(hashtextextended(${name}, 0))`.execute(transaction);
}

/** For work that any instance may do. False when another is at it, so that nobody waits. */
export async function tryLock(transaction: Queries, name: string): Promise<boolean> {
  if (!isPostgres(transaction)) return true;
  const { rows } = await sql<{ taken: boolean }>`
    select pg_try_advisory_xact_lock(hashtextextended(${name}, 0)) as taken`.execute(transaction);
  return rows[0]?.taken === true;
}

/** Waits for a signup, erasure, unsubscribe or other change of these people that is under way. */
export async function lockPeople(transaction: Queries, ...ids: number[]): Promise<void> {
  if (!isPostgres(transaction)) return;
  await sql`select from people where id = any(${ids}::bigint[])
    order by id for no key update`.execute(transaction);
}

/** As `lockPeople`, but it waits only for an erasure of these people, and only an erasure waits for it. */
export async function keepPeople(transaction: Queries, ...ids: number[]): Promise<void> {
  if (!isPostgres(transaction)) return;
  await sql`select from people where id = any(${ids}::bigint[])
    order by id for key share`.execute(transaction);
}

export interface Locks {
  names: string[];
  people: number[];
}

/**
 * For locks that only reading can tell. Takes the `first`, and has `findMore` read under them, until
 * it finds nothing new. To add one it lets go of all and takes them in order, so it cannot deadlock.
 */
export async function lockFound(
  transaction: Queries,
  first: Locks,
  findMore: () => Promise<Locks>,
): Promise<void> {
  if (!isPostgres(transaction)) return;
  const [names, people] = [new Set(first.names), new Set(first.people)];
  await sql`savepoint unlocked`.execute(transaction);
  for (;;) {
    await lock(transaction, ...names);
    if (people.size > 0) await lockPeople(transaction, ...people);
    const held = names.size + people.size;
    const found = await findMore();
    for (const name of found.names) names.add(name);
    for (const id of found.people) people.add(id);
    if (names.size + people.size === held) return;
    await sql`rollback to unlocked`.execute(transaction);
  }
}
