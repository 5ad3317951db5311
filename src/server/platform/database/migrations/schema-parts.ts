import type {
  ColumnDefinitionBuilder,
  CreateIndexBuilder,
  CreateTableBuilder,
  Kysely,
} from "kysely";

// Released migrations are built from these, so their meaning never changes.

export type Table = CreateTableBuilder<string, string>;
type Column = ColumnDefinitionBuilder;

export const required = (column: Column): Column => column.notNull();
export const fromZero = (column: Column): Column => column.notNull().defaultTo(0);
export const partOf = (key: string, column: Column): Column =>
  column.references(key).onDelete("cascade");

export function counted(table: Table): Table {
  return table.addColumn("created_at", "bigint", required).addColumn("day", "text", required);
}

export function touched(table: Table): Table {
  const utm = ["utm_source", "utm_medium", "utm_campaign", "utm_content", "utm_term"];
  return ["source", ...utm, "referrer", "landing_page"]
    .flatMap((key) => [`first_${key}`, `last_${key}`])
    .reduce((built, name) => built.addColumn(name, "text"), table);
}

interface Builders {
  table(name: string): Table;
  index(name: string, on: string, columns: string[]): CreateIndexBuilder<string>;
}

export function builders(db: Kysely<unknown>): Builders {
  return {
    table: (name) => db.schema.createTable(name),
    index: (name, on, columns) => db.schema.createIndex(`${on}_${name}`).on(on).columns(columns),
  };
}
