import { type RawBuilder, sql } from "kysely";
import { emailKey } from "~/domain/leads/fields/email";
import type { Queries } from "~/server/platform/database/tables";

/** Whom a request is about. An address can be known without a person: as a friend or a buyer. */
export interface Subject {
  key: string;
  personId: number | null;
}

export async function subjectByEmail(db: Queries, email: string): Promise<Subject> {
  const key = emailKey(email);
  const person = db.selectFrom("people").select("id").where("email_key", "=", key);
  return { key, personId: (await person.executeTakeFirst())?.id ?? null };
}

export function subjectById(db: Queries, id: number): Promise<Subject | undefined> {
  return db
    .selectFrom("people")
    .select(["email_key as key", "id as personId"])
    .where("id", "=", id)
    .executeTakeFirst();
}

/**
 * Narrows a search to texts that may hold the address. SQL cannot fold the case of every letter, or
 * the spellings of a domain.
 */
export function mayContain(column: string, key: string): RawBuilder<boolean> {
  const pattern = `%${key.replace(/@.*/, "@").replace(/[^a-z\d@.+-]+/g, "%")}%`;
  return sql<boolean>`lower(${sql.ref(column)}) like ${pattern}`;
}

/** The payments credited to them, and those under their address that are credited to nobody. */
export async function paymentIdsOf(db: Queries, { key, personId }: Subject): Promise<number[]> {
  const rows = await db
    .selectFrom("payments")
    .select(["id", "email", "person_id"])
    .where((row) =>
      row.or([
        row("person_id", "=", personId ?? 0),
        row.and([row("person_id", "is", null), mayContain("email", key)]),
      ]),
    )
    .execute();
  return rows
    .filter((row) => row.person_id !== null || emailKey(row.email ?? "") === key)
    .map(({ id }) => id);
}

/** The browsers in which they signed up or bought. */
export async function sessionsOf(
  db: Queries,
  personId: number | null,
  paymentIds: number[],
): Promise<string[]> {
  const rows = await db
    .selectFrom("submissions")
    .select(sql<string | null>`session_id`.as("session"))
    .where("person_id", "=", personId ?? 0)
    .union(
      db
        .selectFrom("payments")
        .select("session_id as session")
        .where("id", "in", [0, ...paymentIds]),
    )
    .execute();
  return rows.flatMap(({ session }) => session ?? []);
}
