import { sql } from "kysely";
import type { Queries, Tables } from "~/server/platform/database/tables";

export interface TablePlan {
  name: keyof Tables;
  key: string[];
  /** Whether the key counts up by itself. */
  isSerial: boolean;
  /** Whether a row can hold a file, or a part of one. */
  holdsFiles: boolean;
  /** The columns that refer to another table. */
  references: { column: string; table: string }[];
}

async function describe(db: Queries, name: keyof Tables, definition: string): Promise<TablePlan> {
  const key = await sql<{ name: string }>`
    select name from pragma_table_info(${name}) where pk > 0 order by pk`.execute(db);
  if (key.rows.length === 0) throw new Error(`The table ${name} has no primary key to copy it by`);
  const references = await sql<TablePlan["references"][number]>`
    select "from" as "column", "table" from pragma_foreign_key_list(${name})`.execute(db);
  return {
    name,
    key: key.rows.map((column) => column.name),
    isSerial: /\bautoincrement\b/i.test(definition),
    holdsFiles: /\bbytea\b/i.test(definition),
    references: references.rows,
  };
}

/** Each queue that a trigger fills, with the table whose rows cause that. */
async function findQueues(sqlite: Queries): Promise<{ queue?: string; source: string }[]> {
  const { rows } = await sql<{ source: string; sql: string }>`
    select tbl_name as source, sql from sqlite_master where type = 'trigger'`.execute(sqlite);
  return rows.flatMap(({ source, sql: definition }) =>
    [...definition.matchAll(/\binsert into "?(\w+)/gi)].map(([, queue]) => ({ queue, source })),
  );
}

/**
 * The tables of a migrated SQLite database, each after those it refers to. A queue comes after the
 * tables whose triggers fill it, so that its own rows replace what copying those has queued.
 *
 * The tables about changes are left out: copying fills them through its triggers, so that every copied
 * row counts as updated. So are `paces` and `spend_turn`, which hold for a moment only.
 */
export async function planTables(sqlite: Queries): Promise<TablePlan[]> {
  const { rows } = await sql<{ name: keyof Tables; sql: string }>`
    select name, sql from sqlite_master
    where type = 'table' and name not glob 'sqlite_*' and name not glob 'kysely_*'
      and name not in ('row_changes', 'row_updates', 'paces', 'spend_turn')`.execute(sqlite);
  const waiting = await Promise.all(rows.map((row) => describe(sqlite, row.name, row.sql)));
  const queues = await findQueues(sqlite);
  const comesAfter = ({ name, references }: TablePlan): string[] => [
    ...references.map(({ table }) => table),
    ...queues.filter(({ queue }) => queue === name).map(({ source }) => source),
  ];
  const plan: TablePlan[] = [];
  while (waiting.length > 0) {
    const next = waiting.findIndex((table) =>
      comesAfter(table).every((earlier) => plan.some(({ name }) => name === earlier)),
    );
    if (next < 0) throw new Error("The tables refer to each other in a circle");
    plan.push(...waiting.splice(next, 1));
  }
  return plan;
}
