import { CsvError, type Options, parse } from "csv-parse/sync";
import Papa from "papaparse";
import { spendLimits } from "~/domain/reports/spend";
import { type Columns, type Field, findColumns, isHeader } from "./headings";
import { type Cell, Refusal } from "./refusal";

export interface Row {
  row: number;
  cells: string[];
}

export interface Table {
  headings: string[];
  columns: Columns;
  rows: Row[];
}

const headerWithin = { rows: 100, characters: 50_000 };
const delimitersToGuess = [",", ";", "\t", "|"];
const dialect: Options = { record_delimiter: ["\r\n", "\n", "\r"], relax_column_count: true };

export function readTable(text: string): Table {
  const { delimiter, row, line, end } = findHeader(text);
  // The headings are parsed apart, as the parser is slow on every row that is not as wide as its first.
  const [header] = parseRows(line, delimiter, row - 1);
  const rows = parseRows(text.slice(end), delimiter, row);
  const headings = header?.cells ?? [];
  const isRepeatedHeader = ({ cells }: Row): boolean =>
    headings.every((heading, column) => heading === cells[column]);
  return {
    headings,
    columns: findColumns(headings, row),
    rows: rows.filter((found) => !isRepeatedHeader(found)),
  };
}

export function cellOf({ columns }: Table, { row, cells }: Row, field: Field): Cell {
  const column = columns[field];
  return { row, value: column === undefined ? "" : (cells[column] ?? "") };
}

/** An unquoted separator or a file that was cut off moves or shortens the amount. */
export function checkCellCounts({ headings }: Table, rows: Row[]): void {
  const width = headings.findLastIndex(Boolean) + 1;
  const even = rows.every(({ cells }) => cells.length === rows[0]?.cells.length);
  const misfit = rows.find(({ cells }) =>
    even
      ? cells.length < width || cells.slice(Math.max(width, headings.length)).some(Boolean)
      : cells.length !== headings.length,
  );
  if (misfit) throw new Refusal("cell_count", { row: misfit.row });
}

/** Title rows may stand above the headings, so the separator is taken from the headings alone. */
function findHeader(text: string): { delimiter: string; row: number; line: string; end: number } {
  const lines = text.slice(0, headerWithin.characters).split(/(?<=\n|\r(?!\n))/, headerWithin.rows);
  // Excel does not show a `sep=` line as a row.
  let row = /^"?sep=/i.test(text) ? 0 : 1;
  let end = 0;
  for (const line of lines) {
    const {
      data: [headings = []],
      meta,
    } = Papa.parse<string[]>(line.trimEnd(), { delimitersToGuess });
    end += line.length;
    if (isHeader(headings)) return { delimiter: meta.delimiter, row, line, end };
    row += 1;
  }
  throw new Refusal("no_header");
}

function parseRows(text: string, delimiter: string, rowsAbove: number): Row[] {
  const rows: Row[] = [];
  try {
    parse(text, {
      ...dialect,
      delimiter,
      skip_empty_lines: true,
      on_record: (record, { records, empty_lines }) => {
        const row = rowsAbove + records + empty_lines;
        if (records > spendLimits.dayRows + headerWithin.rows)
          throw new Refusal("too_large", { row });
        const cells = record.map((cell) => cell.trim());
        if (cells.some(Boolean)) rows.push({ row, cells });
        return record;
      },
    });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    throw new Refusal("broken_quotes", {
      row: rowsAbove + Number(error.records) + Number(error.empty_lines) + 1,
    });
  }
  return rows;
}
