import { spendFields, spendLimits } from "~/domain/reports/spend";
import type { Row } from "~/server/modules/spend/formats/sheet";
import { breakdownsOf } from "./breakdowns";
import { Column } from "./column";
import { filledRows, type Header } from "./header";
import { headerWithin, plainHeading } from "./headings";
import type { Field } from "./known-headings";
import { type Cell, Refusal } from "./refusal";
import { type Total, totalIn } from "./totals";

/** The columns that matter, because 200,000 whole rows would not fit in memory. */
export class Table {
  /** For each row of data, its number in the spreadsheet. */
  readonly rows: number[] = [];
  readonly totals: Total[] = [];
  private readonly columns = new Map<number, Column>();

  constructor(readonly header: Header) {
    for (const column of [...Object.values(header.columns), ...breakdownsOf(header)]) {
      if (column !== undefined)
        this.columns.set(column, new Column(column !== header.columns.amount));
    }
  }

  add({ row, cells }: Row): void {
    this.rows.push(row);
    for (const [position, column] of this.columns) column.add(cells[position] ?? "");
  }

  column(position: number | undefined): Column | undefined {
    return this.columns.get(position ?? -1);
  }

  /** Every text in a field's column, or none if the file has no such column. */
  texts(field: Field): string[] {
    return this.column(this.header.columns[field])?.texts ?? [];
  }

  cell(index: number, field: Field): Cell {
    const value = this.column(this.header.columns[field])?.at(index) ?? "";
    return { row: this.rows[index] ?? 0, value };
  }
}

function checkColumns({ columns, headings }: Header): void {
  const { campaign, amount } = columns;
  if (campaign === undefined && amount === undefined) throw new Refusal("no_header");
  if (campaign === undefined) throw new Refusal("no_campaign_column");
  if (amount === undefined) throw new Refusal("no_amount_column");
  if (spendFields.some((field) => field !== "amount" && columns[field] === amount))
    throw new Refusal("column_shared", { value: headings[amount] });
}

/** Meta repeats a column that is both chosen and grouped by. That is fine while the two agree. */
function twinsOf({ columns, headings }: Header): [number, number][] {
  const names = headings.map(plainHeading);
  return spendFields.flatMap((field) => {
    const column = columns[field] ?? -1;
    return names.flatMap((name, twin): [number, number][] =>
      name && name === names[column] && twin !== column ? [[column, twin]] : [],
    );
  });
}

/** An unquoted separator or a file that was cut off moves or shortens the amount. */
function cellCountChecker({ headings }: Header): (row: Row) => void {
  const width = headings.findLastIndex(Boolean) + 1;
  let first: Row | undefined;
  return (found) => {
    first ??= found;
    const { length } = found.cells;
    const isMisfit =
      length !== first.cells.length ||
      length < width ||
      found.cells.slice(headings.length).some(Boolean);
    // Where two rows differ, the one that differs from the headings is at fault.
    const culprit = length === headings.length ? first : found;
    if (isMisfit) throw new Refusal("cell_count", { row: culprit.row });
  };
}

export async function readTable(header: Header, arePicked: boolean): Promise<Table> {
  checkColumns(header);
  const table = new Table(header);
  const twins = arePicked ? [] : twinsOf(header);
  const checkCellCount = cellCountChecker(header);
  for await (const found of filledRows(header.sheet)) {
    const { row, cells } = found;
    const isRepeat = header.headings.every((heading, column) => heading === (cells[column] ?? ""));
    if (row <= header.row || isRepeat) continue;
    const total = totalIn(found, header.columns);
    if (total) table.totals.push(total);
    else {
      if (header.sheet.isDelimited) checkCellCount(found);
      const [differing] =
        twins.find(([one, twin]) => (cells[one] ?? "") !== (cells[twin] ?? "")) ?? [];
      if (differing !== undefined)
        throw new Refusal("column_twice", { row: header.row, value: header.headings[differing] });
      table.add(found);
    }
    const counted = table.rows.length + Math.max(table.totals.length - headerWithin, 0);
    if (counted > spendLimits.rows) throw new Refusal("too_many_rows");
  }
  return table;
}
