import { type Kysely, sql } from "kysely";
import { emailKey, mailboxOf } from "~/domain/leads/fields/email";
import { attributionColumnNames } from "~/server/platform/database/attribution-columns";
import type { Queries } from "~/server/platform/database/tables";
import { builders, fromZero, required } from "./schema-parts";

async function changeSchema(db: Kysely<unknown>): Promise<void> {
  const { table, index } = builders(db);
  const statements = [
    db.schema.alterTable("submissions").addColumn("opt_in_withdrawn_at", "bigint"),
    index("opted_in", "submissions", ["person_id", "sequence"]).where(
      sql.ref("opt_in_at"),
      "is not",
      null,
    ),
    db.schema.alterTable("erasures").addColumn("erased_at", "bigint", fromZero),
    db.schema.alterTable("erasures").addColumn("bought_again", "integer", fromZero),
    db.schema.alterTable("challenge_entries").addColumn("network_hash", "text"),
    db.schema.alterTable("challenge_entries").addColumn("struck_at", "bigint"),
    ...["challenge_entries", "invitations"].map((name) =>
      db.schema
        .alterTable(name)
        .addColumn("mailbox", "text", (column) => required(column).defaultTo("")),
    ),
    // People who turn out to be one keep each of their entries, and so each of their links.
    db.schema.dropIndex("challenge_entries_once"),
    index("by_person", "challenge_entries", ["person_id"]),
    index("by_mailbox", "challenge_entries", ["mailbox", "round"]),
    index("by_mailbox", "invitations", ["mailbox"]),
    table("retention_clock")
      .addColumn("id", "integer", (column) => column.primaryKey())
      .addColumn("trusted_at", "bigint", required)
      .addColumn("jumped_at", "bigint"),
  ];
  for (const statement of statements) await statement.execute();
}

async function mergePerson(db: Queries, from: number, into: number): Promise<void> {
  const owned = ["submissions", "events", "outbox", "challenge_entries", "payments"] as const;
  for (const table of owned) {
    await db.updateTable(table).set({ person_id: into }).where("person_id", "=", from).execute();
  }
  await db.updateTable("draws").set({ winner_id: into }).where("winner_id", "=", from).execute();
  await sql`
    update people set counted = (select max(counted) from people where id in (${from}, ${into}))
    where id = ${into}`.execute(db);
  await db.deleteFrom("people").where("id", "=", from).execute();
}

/** Whoever came first keeps their number. Returns each person's number by their new key. */
async function rekeyPeople(db: Queries): Promise<Map<string, number>> {
  const people = await db.selectFrom("people").select(["id", "email_key"]).orderBy("id").execute();
  const ids = new Map<string, number>();
  const renamed: { id: number; key: string }[] = [];
  for (const { id, email_key } of people) {
    const key = emailKey(email_key);
    const first = ids.get(key);
    if (first) await mergePerson(db, id, first);
    else ids.set(key, id);
    if (!first && key !== email_key) renamed.push({ id, key });
  }
  for (const { id, key } of renamed) {
    await db.updateTable("people").set({ email_key: key }).where("id", "=", id).execute();
  }
  return ids;
}

async function rekeyInvitations(db: Queries): Promise<void> {
  for (const { entry_id, email_key, name } of await db
    .selectFrom("invitations")
    .selectAll()
    .execute()) {
    const key = emailKey(email_key);
    if (key === email_key) continue;
    await db
      .deleteFrom("invitations")
      .where((row) => row.and({ entry_id, email_key }))
      .execute();
    await db
      .insertInto("invitations")
      .values({ entry_id, name, email_key: key, mailbox: key })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }
}

/** Most mailboxes are the key itself, so only the others are written one by one. */
async function fillMailboxes(db: Queries): Promise<void> {
  await sql`update invitations set mailbox = email_key`.execute(db);
  await sql`
    update challenge_entries
    set mailbox = (select email_key from people where people.id = person_id)`.execute(db);
  for (const table of ["invitations", "challenge_entries"] as const) {
    for (const row of await db.selectFrom(table).select("mailbox").distinct().execute()) {
      const mailbox = mailboxOf(row.mailbox);
      if (mailbox === row.mailbox) continue;
      await db.updateTable(table).set({ mailbox }).where("mailbox", "=", row.mailbox).execute();
    }
  }
}

/** Credits the payments that found no lead because their address was spelled another way. */
async function matchPayments(db: Queries, ids: Map<string, number>): Promise<void> {
  const unmatched = await db
    .selectFrom("payments")
    .select(["id", "email", "received_at"])
    .where((row) => row.and({ person_id: null, session_id: null, erased: 0 }))
    .execute();
  for (const { id, email, received_at } of unmatched) {
    const personId = ids.get(emailKey(email ?? ""));
    if (!personId) continue;
    const signups = await db
      .selectFrom("submissions")
      .selectAll()
      .where("person_id", "=", personId)
      .where("created_at", "<=", received_at)
      .orderBy("sequence")
      .execute();
    const [first, last] = [signups[0], signups.at(-1)];
    const spelled = (address: string | null): string | undefined => address?.toLowerCase();
    // Under the same spelling it was passed over for another reason, such as a signup after the sale.
    if (!first || !last || signups.some((one) => spelled(one.email) === spelled(email))) continue;
    const touches = attributionColumnNames.map((column) => [
      column,
      (column.startsWith("first_") ? first : last)[column],
    ]);
    await db
      .updateTable("payments")
      .set({ ...Object.fromEntries(touches), person_id: personId, session_id: last.session_id })
      .where("id", "=", id)
      .execute();
  }
}

export async function up(untyped: Kysely<unknown>): Promise<void> {
  await changeSchema(untyped);
  const db = untyped as Queries;
  const ids = await rekeyPeople(db);
  await rekeyInvitations(db);
  await fillMailboxes(db);
  await matchPayments(db, ids);
}
