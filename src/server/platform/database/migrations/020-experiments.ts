import type { Kysely } from "kysely";
import type { Engine } from "~/server/platform/database/engine";
import { builders, fromZero, required, type Table } from "./schema-parts";

function withOutcomes(table: Table): Table {
  return ["leads", "checkouts", "trials", "sales"]
    .reduce((built, step) => built.addColumn(step, "integer", fromZero), table)
    .addColumn("revenue", "bigint", fromZero);
}

export async function up(db: Kysely<unknown>, { serialKey, storedByKey }: Engine): Promise<void> {
  const { table, index } = builders(db);
  const statements = [
    db.schema.alterTable("submissions").addColumn("experiments", "text"),

    table("experiment_runs")
      .addColumn("id", ...serialKey)
      .addColumn("experiment", "text", required)
      .addColumn("number", "integer", required)
      .addColumn("fingerprint", "text", required)
      .addColumn("path", "text", required)
      .addColumn("goal", "text", required)
      .addColumn("variants", "text", required)
      .addColumn("started_at", "bigint", required)
      .addColumn("confirmed_at", "bigint", required)
      .addColumn("ended_at", "bigint"),
    index("once", "experiment_runs", ["experiment", "number"]).unique(),

    // Every new visitor adds a row, so it has no index but its key.
    table("exposures")
      .addColumn("session_id", "text", required)
      .addColumn("run_id", "bigint", required)
      .addColumn("variant", "integer", required)
      .addColumn("created_at", "bigint", required)
      .addColumn("counted_for", "integer")
      .$call(withOutcomes)
      .addPrimaryKeyConstraint("exposures_key", ["session_id", "run_id"])
      .modifyEnd(storedByKey),

    table("experiment_counts")
      .addColumn("run_id", "bigint", required)
      .addColumn("day", "text", required)
      .addColumn("variant", "integer", required)
      .addColumn("visitors", "integer", fromZero)
      .$call(withOutcomes)
      .addColumn("revenue_squared", "double precision", fromZero)
      .addPrimaryKeyConstraint("experiment_counts_key", ["run_id", "day", "variant"])
      .modifyEnd(storedByKey),

    table("recounts")
      .addColumn("id", ...serialKey)
      .addColumn("session_id", "text")
      .addColumn("person_id", "bigint"),
  ];
  for (const statement of statements) await statement.execute();
}
