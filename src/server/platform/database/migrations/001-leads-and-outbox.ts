import { type Kysely, sql } from "kysely";
import type { Engine } from "~/server/platform/database/engine";
import { builders, counted, fromZero, partOf, required, type Table, touched } from "./schema-parts";

function visited(table: Table): Table {
  return touched(table).addColumn("session_id", "text", required);
}

export async function leadsAndOutbox(db: Kysely<unknown>, { serialKey }: Engine): Promise<void> {
  const { table, index } = builders(db);
  const statements = [
    counted(table("people").addColumn("id", ...serialKey)).addColumn(
      "email_key",
      "text",
      (column) => column.notNull().unique(),
    ),
    index("by_day", "people", ["day"]),

    table("submissions")
      .addColumn("sequence", ...serialKey)
      .addColumn("id", "text", (column) => column.notNull().unique())
      .addColumn("person_id", "bigint", (column) => partOf("people.id", column.notNull()))
      .addColumn("fingerprint", "text", required)
      .addColumn("page", "text", required)
      .addColumn("language", "text", required)
      .addColumn("flow", "text", required)
      .addColumn("source", "text", required)
      .addColumn("name", "text", required)
      .addColumn("email", "text", required)
      .addColumn("opt_in_wording", "text")
      .addColumn("opt_in_at", "bigint")
      .addColumn("flag", "text")
      .addColumn("released_at", "bigint")
      .$call(counted)
      .$call(visited),
    index("by_person", "submissions", ["person_id", "created_at"]),
    index("by_session", "submissions", ["session_id"]),
    index("by_day", "submissions", ["day"]),
    index("flagged", "submissions", ["released_at"]).where(sql.ref("flag"), "is not", null),

    table("checkout_clicks")
      .addColumn("id", "text", (column) => column.primaryKey())
      .addColumn("plan", "text", required)
      .addColumn("market", "text", required)
      .$call(counted)
      .$call(visited),
    index("by_session", "checkout_clicks", ["session_id"]),
    index("by_day", "checkout_clicks", ["day"]),

    table("outbox")
      .addColumn("id", ...serialKey)
      .addColumn("message_id", "text", required)
      .addColumn("person_id", "bigint", (column) => partOf("people.id", column))
      .addColumn("flow", "text", required)
      .addColumn("destination", "text")
      .addColumn("priority", "integer", required)
      .addColumn("ordering_key", "text")
      .addColumn("state", "text", required)
      .addColumn("created_at", "bigint", required)
      .addColumn("due_at", "bigint", required)
      .addColumn("scheduled_at", "bigint", required)
      .addColumn("failures", "integer", fromZero)
      .addColumn("recalls", "integer", fromZero)
      .addColumn("attempted_at", "bigint")
      .addColumn("lease_id", "text")
      .addColumn("payload", "text", required),
    index("once", "outbox", ["message_id", "destination"]).unique(),
    index("due", "outbox", ["destination", "state", "priority", "due_at"]),
    index("in_order", "outbox", ["ordering_key", "destination", "state"]),
    index("by_person", "outbox", ["person_id"]),
    index("to_route", "outbox", ["destination", "state", "flow"]).where("destination", "is", null),

    table("attempts")
      .addColumn("id", ...serialKey)
      .addColumn("outbox_id", "bigint", (column) => partOf("outbox.id", column.notNull()))
      .addColumn("started_at", "bigint", required)
      .addColumn("duration_ms", "integer", required)
      .addColumn("status", "integer")
      .addColumn("failure", "text")
      .addColumn("response", "text", required),
    index("by_outbox", "attempts", ["outbox_id"]),

    table("destination_states")
      .addColumn("name", "text", (column) => column.primaryKey())
      .addColumn("address_mark", "text", required)
      .addColumn("paused_until", "bigint", fromZero)
      .addColumn("disabled_at", "bigint")
      .addColumn("failing_since", "bigint")
      .addColumn("last_success_at", "bigint")
      .addColumn("last_failed_attempt_id", "bigint"),

    table("write_probe")
      .addColumn("id", "integer", (column) => column.primaryKey())
      .addColumn("written_at", "bigint", required),
  ];
  for (const statement of statements) await statement.execute();
}
