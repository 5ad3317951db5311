import { type Kysely, sql } from "kysely";
import type { Engine } from "~/server/platform/database/engine";
import { builders, counted, partOf, required } from "./schema-parts";

export async function eventsAndChallenge(
  db: Kysely<unknown>,
  { serialKey }: Engine,
): Promise<void> {
  const { table, index } = builders(db);
  const statements = [
    table("events")
      .addColumn("sequence", ...serialKey)
      .addColumn("id", "text", (column) => column.notNull().unique())
      .addColumn("type", "text", required)
      .addColumn("name", "text", required)
      .addColumn("page", "text", required)
      .addColumn("session_id", "text", required)
      .addColumn("person_id", "bigint", (column) => partOf("people.id", column))
      .$call(counted)
      .addColumn("detail", "text", required),
    index("by_session", "events", ["session_id"]),
    index("by_person", "events", ["person_id"]),
    index("by_day", "events", ["day"]),

    table("challenge_entries")
      .addColumn("id", ...serialKey)
      .addColumn("person_id", "bigint", (column) => partOf("people.id", column.notNull()))
      .addColumn("round", "text", required)
      .addColumn("share_code", "text", (column) => column.notNull().unique())
      .addColumn("submission_id", "text", required)
      .$call(counted),
    index("once", "challenge_entries", ["person_id", "round"]).unique(),
    index("by_round", "challenge_entries", ["round"]),

    table("invitations")
      .addColumn("entry_id", "bigint", (column) => partOf("challenge_entries.id", column.notNull()))
      .addColumn("email_key", "text", required)
      .addColumn("name", "text", required)
      .addPrimaryKeyConstraint("invitations_once", ["entry_id", "email_key"]),
    index("by_address", "invitations", ["email_key"]),

    table("referrals")
      .addColumn("entry_id", "bigint", (column) => partOf("challenge_entries.id", column.notNull()))
      .addColumn("friend_entry_id", "bigint", (column) =>
        partOf("challenge_entries.id", column.notNull()),
      )
      .addColumn("via", "text", required)
      .addPrimaryKeyConstraint("referrals_once", ["entry_id", "friend_entry_id"]),
    index("by_friend", "referrals", ["friend_entry_id"]),

    db.schema.alterTable("outbox").addColumn("held_for", "text"),
    index("held", "outbox", ["held_for"]).where("held_for", "is not", null),
  ];
  for (const statement of statements) await statement.execute();
  await sql`update outbox set held_for = message_id where state = 'held'`.execute(db);
}
