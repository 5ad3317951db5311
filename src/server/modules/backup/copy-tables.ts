import { setImmediate as nextTurn } from "node:timers/promises";
import { CompiledQuery, sql } from "kysely";
import type { Queries } from "~/server/platform/database/tables";
import { continueAfter, lastNumber, type Side } from "./sequences";
import type { TablePlan } from "./table-plan";

type Row = Record<string, unknown>;

/** Keeps the widest table's statement far below either database's limit on parameters. */
const pageSize = 200;
/** A picture can take a few megabytes, and PostgreSQL sends it as twice that. */
const filesPerPage = 4;

async function* pagesOf(db: Queries, { name, key, holdsFiles }: TablePlan): AsyncGenerator<Row[]> {
  const limit = holdsFiles ? filesPerPage : pageSize;
  const columns = sql.join(key.map((column) => sql.id(column)));
  for (let after = sql``; ; ) {
    const { rows } = await sql<Row>`
      select * from ${sql.id(name)} ${after} order by ${columns} limit ${limit}`.execute(db);
    const last = rows.at(-1);
    if (!last) return;
    after = sql`where (${columns}) > (${sql.join(key.map((column) => last[column]))})`;
    yield rows;
  }
}

/** Written out, because the query builder would take longer over a page than the database does. */
async function insertRows({ db, isPostgres }: Side, table: string, rows: Row[]): Promise<void> {
  const columns = Object.keys(rows[0] ?? {});
  const values: unknown[] = [];
  const place = (value: unknown): string => {
    values.push(value);
    return isPostgres ? `$${values.length}` : "?";
  };
  const tuples = rows.map((row) => `(${columns.map((column) => place(row[column]))})`);
  const text = `insert into "${table}" ("${columns.join('", "')}") values ${tuples}`;
  await db.executeQuery(CompiledQuery.raw(text, values));
}

export async function countRows(db: Queries, table: TablePlan["name"]): Promise<number> {
  const query = db.selectFrom(table).select((row) => row.fn.countAll<number>().as("count"));
  return (await query.executeTakeFirstOrThrow()).count;
}

/**
 * Copies into a database without data, a page at a time, and checks the counts. `shifts` adds a
 * number to a table's serial keys, and to all that refers to them.
 */
export async function copyTables(
  from: Side,
  to: Side,
  plan: TablePlan[],
  shifts: Record<string, number> = {},
): Promise<void> {
  for (const table of plan) {
    const { name, key, isSerial, references } = table;
    const shifted = [...key.map((column) => ({ column, table: name })), ...references].flatMap(
      ({ column, table: origin }) => (shifts[origin] ? [{ column, by: shifts[origin] }] : []),
    );
    // A migration has made the main account, and triggers have queued the rows copied so far.
    await to.db.deleteFrom(name).execute();
    for await (const rows of pagesOf(from.db, table)) {
      for (const { column, by } of shifted) {
        for (const row of rows) if (typeof row[column] === "number") row[column] += by;
      }
      await insertRows(to, name, rows);
      // SQLite never waits, so Ctrl+C would go unseen until the end.
      await nextTurn();
    }
    if (isSerial) {
      await continueAfter(to, table, (await lastNumber(from, table)) + (shifts[name] ?? 0));
    }
    const [expected, copied] = [await countRows(from.db, name), await countRows(to.db, name)];
    if (copied !== expected) throw new Error(`${name} has ${copied} of its ${expected} rows`);
  }
}
