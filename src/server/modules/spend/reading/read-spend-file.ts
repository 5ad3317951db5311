import {
  type SpendFile,
  type SpendHints,
  type SpendLine,
  type SpendProblem,
  spendLimits,
} from "~/domain/reports/spend";
import { countDays } from "~/domain/time/calendar";
import { touchValueLimit } from "~/domain/visits/attribution";
import { decimalMarkOf, readCents } from "./amounts";
import { fileText } from "./file-text";
import { isEuro, platformOf } from "./headings";
import { periodReader } from "./periods";
import { type Cell, orProblem, Refusal } from "./refusal";
import { cellOf, checkCellCounts, type Row, readTable, type Table } from "./table";
import { checkTotal, isNameless, isTotal } from "./totals";

const nothing = /^€?\s?[-–—]*$/;

/** Reads an export of Meta's or TikTok's ad manager into one line per data row. */
export function readSpendFile(bytes: Uint8Array, hints: SpendHints): SpendFile | SpendProblem {
  return orProblem(() => {
    const table = readTable(fileText(bytes));
    const totals = new Set(table.rows.filter((row) => isTotal(table, row)));
    const rows = table.rows.filter((row) => !totals.has(row));
    if (table.rows.length === 0) throw new Refusal("empty");
    checkCellCounts(table, rows);

    const centsOf = centsReader(table);
    const lines = readLines(table, rows, centsOf, hints);
    const cents = lines.reduce((sum, line) => sum + line.cents, 0);
    for (const total of totals) checkTotal(table, total, centsOf, { cents, count: lines.length });
    if (lines.length === 0) throw new Refusal("empty");

    const platform = hints.platform ?? platformOf(table.headings);
    return { platform, lines, totalRows: [...totals].map(({ row }) => row) };
  });
}

function readLines(
  table: Table,
  rows: Row[],
  centsOf: (row: Row) => number,
  hints: SpendHints,
): SpendLine[] {
  const periodOf = periodReader(table, rows, hints);
  let dayRows = 0;
  return rows.map((row) => {
    const campaign = readName(cellOf(table, row, "campaign"));
    if (!campaign || isNameless(table, row))
      throw new Refusal("campaign_missing", { row: row.row });
    const currency = cellOf(table, row, "currency");
    if (!nothing.test(currency.value) && !isEuro(currency.value))
      throw new Refusal("currency", currency);
    const period = periodOf(row);
    dayRows += countDays(period.from, period.to);
    if (dayRows > spendLimits.dayRows) throw new Refusal("too_large", { row: row.row });
    return { campaign, ad: readName(cellOf(table, row, "ad")), ...period, cents: centsOf(row) };
  });
}

function centsReader(table: Table): (row: Row) => number {
  const isMetric = table.headings.map((heading) =>
    /cost|kosten|cp[acm]|ctr|frequen/i.test(heading),
  );
  const mark =
    decimalMarkOf(table.rows.map((row) => cellOf(table, row, "amount").value)) ??
    decimalMarkOf(
      table.rows.flatMap(({ cells }) =>
        cells.filter((_, column) => isMetric[column] || column === table.columns.amount),
      ),
    );
  return (row) => {
    const cell = cellOf(table, row, "amount");
    return nothing.test(cell.value) ? 0 : readCents(cell, mark);
  };
}

function readName(cell: Cell): string {
  const name = cell.value
    .replace(/[\t\r\n]+/g, " ")
    .replace(/\p{Cc}/gu, "")
    .normalize()
    .trim();
  if (name.length > touchValueLimit) throw new Refusal("name_too_long", cell);
  return name;
}
