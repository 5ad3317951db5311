import { stringify } from "csv-stringify/sync";

type Row = Record<string, unknown>;
export type Rows = AsyncIterable<Row> | Iterable<Row>;

const rowsPerChunk = 100;

export async function* asJsonLines(rows: Rows): AsyncGenerator<string> {
  for await (const row of rows) yield `${JSON.stringify(row)}\n`;
}

/** Excel needs the byte order mark to read UTF-8, and semicolons where the decimal sign is a comma. */
export async function* asCsv(
  rows: Rows,
  delimiter: "," | ";",
  columns: readonly string[],
): AsyncGenerator<string> {
  // A spreadsheet that expects the other delimiter starts a cell there, whatever the quotes say.
  const innerFormula = new RegExp(`${delimiter === "," ? ";" : ","}"*(?==|[+@-]\\S)`, "g");
  const lines = (records: (readonly unknown[])[]): string =>
    stringify(records, {
      delimiter,
      record_delimiter: "windows",
      quoted_match: /[,;\r\n]/,
      escape_formulas: true,
      cast: { boolean: String, string: (text) => text.replace(innerFormula, "$&'") },
    });
  yield `\uFEFF${lines([columns])}`;
  const batch: unknown[][] = [];
  for await (const row of rows) {
    if (batch.push(columns.map((column) => row[column])) === rowsPerChunk)
      yield lines(batch.splice(0));
  }
  if (batch.length > 0) yield lines(batch);
}
