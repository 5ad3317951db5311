import type { Insertable } from "kysely";
import type { Database } from "~/server/platform/database/database";
import { inChunks } from "~/server/platform/database/in-chunks";
import type { Tables } from "~/server/platform/database/tables";

/** The tables stand in the order that their foreign keys need. */
const tables = [
  "people",
  "submissions",
  "events",
  "checkout_clicks",
  "payments",
  "subscription_facts",
  "challenge_entries",
  "referrals",
  "outbox",
  "attempts",
  "ad_spend",
  "experiment_runs",
  "exposures",
  "experiment_counts",
] as const;

type Table = (typeof tables)[number];

/** Collects generated rows, and writes them many at a time. */
export class DemoRows {
  private readonly waiting = new Map<Table, object[]>(tables.map((table) => [table, []]));
  private readonly totals = new Map<Table, number>();

  count(table: Table): number {
    return this.totals.get(table) ?? 0;
  }

  /** Returns the id that the row will get in an empty database. */
  add<Name extends Table>(table: Name, row: Insertable<Tables[Name]>): number {
    this.waiting.get(table)?.push(row);
    this.totals.set(table, this.count(table) + 1);
    return this.count(table);
  }

  flush(database: Database): Promise<void> {
    const batches = [...this.waiting].map(([table, rows]) => [table, rows.splice(0)] as const);
    return database.write(async (transaction) => {
      for (const [table, rows] of batches) {
        for (const chunk of inChunks(rows, 25)) {
          await transaction
            .insertInto(table)
            .values(chunk as never)
            .execute();
        }
      }
    });
  }
}
