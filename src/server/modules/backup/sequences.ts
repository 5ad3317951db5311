import { type RawBuilder, sql } from "kysely";
import type { Queries } from "~/server/platform/database/tables";
import type { TablePlan } from "./table-plan";

/** One end of a copy. */
export interface Side {
  db: Queries;
  isPostgres: boolean;
}

function postgresSequence({ name, key }: TablePlan): RawBuilder<unknown> {
  return sql`pg_get_serial_sequence(${name}, ${key[0]})::regclass`;
}

/** The highest number that a table has ever given out, also to a row that is gone. */
export async function lastNumber({ db, isPostgres }: Side, table: TablePlan): Promise<number> {
  const query = isPostgres
    ? sql<{ last: number }>`select pg_sequence_last_value(${postgresSequence(table)}) as last`
    : sql<{ last: number }>`select seq as last from sqlite_sequence where name = ${table.name}`;
  return (await query.execute(db)).rows[0]?.last ?? 0;
}

/** Never lowers it, so that no number gets a second meaning. */
export async function continueAfter(side: Side, table: TablePlan, last: number): Promise<void> {
  if (last <= (await lastNumber(side, table))) return;
  const statements = side.isPostgres
    ? [sql`select setval(${postgresSequence(table)}, ${last})`]
    : [
        sql`delete from sqlite_sequence where name = ${table.name}`,
        sql`insert into sqlite_sequence values (${table.name}, cast(${last} as integer))`,
      ];
  for (const statement of statements) await statement.execute(side.db);
}
