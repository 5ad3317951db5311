import type { SpendHints, SpendLayout } from "~/domain/reports/spend";
import { csvSheet } from "~/server/modules/spend/formats/csv";
import type { Row, Sheet } from "~/server/modules/spend/formats/sheet";
import { isWorkbook, workbookSheets } from "~/server/modules/spend/formats/workbook";
import { isAll } from "./breakdowns";
import { type Columns, chooseColumns, findHeader, headerWithin, isHeader } from "./headings";
import { Refusal } from "./refusal";

/** The top of the sheet that holds the spend. */
export interface Header {
  sheet: Sheet;
  sheets: string[];
  row: number;
  headings: string[];
  columns: Columns;
  /** The first rows under the headings. */
  firstRows: string[][];
}

/** The rows that hold anything, trimmed. */
export async function* filledRows(sheet: Sheet): AsyncGenerator<Row> {
  for await (const { row, cells } of sheet.rows()) {
    const trimmed = cells.map((cell) => cell.trim());
    if (trimmed.some(Boolean)) yield { row, cells: trimmed };
  }
}

async function topOf(sheet: Sheet): Promise<Row[]> {
  const rows: Row[] = [];
  for await (const row of filledRows(sheet)) if (rows.push(row) === headerWithin) break;
  return rows;
}

/** The first sheet whose headings we know, or else the fullest. */
async function chooseSheet(sheets: Sheet[], hints: SpendHints): Promise<[Sheet, Row[]]> {
  const asked = sheets.filter(({ name }) => name === hints.sheet);
  // Meta puts a sheet of merged cells before the one with the same figures as plain rows.
  const raw = sheets.filter(({ name }) => /\braw\b/i.test(name));
  let fullest: [Sheet, Row[]] | undefined;
  for (const sheet of asked.length > 0 ? asked : new Set([...raw, ...sheets])) {
    const top = await topOf(sheet);
    if (top.some(({ cells }) => isHeader(cells, hints))) return [sheet, top];
    if (top.length > (fullest?.[1].length ?? 0)) fullest = [sheet, top];
  }
  if (!fullest) throw new Refusal("empty");
  return fullest;
}

export async function readHeader(bytes: Buffer, hints: SpendHints): Promise<Header> {
  const sheets = isWorkbook(bytes)
    ? await workbookSheets(bytes)
    : [csvSheet(bytes, (rows) => findHeader(rows, hints), headerWithin)];
  const [sheet, top] = await chooseSheet(sheets, hints);
  const cells = top.map((row) => row.cells);
  const index = findHeader(cells, hints);
  const headings = cells[index] ?? [];
  if (headings.length < 2) throw new Refusal("unknown_format");
  return {
    sheet,
    sheets: sheets.map(({ name }) => name),
    row: top[index]?.row ?? 0,
    headings,
    columns: chooseColumns(headings, hints),
    firstRows: cells.slice(index + 1),
  };
}

const mostColumnsShown = 500;
const longestShown = 80;

export function layoutOf({ sheet, sheets, headings, columns, firstRows }: Header): SpendLayout {
  const shown = headings.slice(0, mostColumnsShown).map((text) => text.slice(0, longestShown));
  const sample = shown.map((_, column) => {
    const values = firstRows.map((cells) => cells[column] ?? "");
    return values.find((value) => value && !isAll(value))?.slice(0, longestShown) ?? "";
  });
  return { headings: shown, sample, columns, sheet: sheet.name, sheets };
}
