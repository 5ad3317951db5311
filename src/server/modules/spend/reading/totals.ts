import { Refusal } from "./refusal";
import { cellOf, type Row, type Table } from "./table";

const countedLabel =
  /^(?:total of|totaal(?: van)?|results from|resultaten van):? [\d.,]+ (?:results?|resultaa?t(?:en)?|campaigns?|campagnes?|ads?|advertenties?)$/i;
const bareLabel = /^(?:grand |eind)?(?:totals?|totaal|totalen):?$/i;

export function isNameless(table: Table, row: Row): boolean {
  return /^-*$/.test(cellOf(table, row, "campaign").value);
}

/** An ad may be called "Total" too, so beside a campaign's name a label does not count. */
function hasLabel(table: Table, row: Row, label: RegExp): boolean {
  const texts = isNameless(table, row) ? row.cells : [cellOf(table, row, "campaign").value];
  return texts.some((text) => label.test(text));
}

export function isTotal(table: Table, row: Row): boolean {
  const unnamed = isNameless(table, row) && /^-*$/.test(cellOf(table, row, "ad").value);
  return unnamed || hasLabel(table, row, countedLabel) || hasLabel(table, row, bareLabel);
}

/** A row without a name, or named just "Total", may be real spend unless it is the sum of the rest. */
export function checkTotal(
  table: Table,
  row: Row,
  centsOf: (row: Row) => number,
  lines: { cents: number; count: number },
): void {
  if (hasLabel(table, row, countedLabel)) return;
  // The ad managers add up before they round each row to cents.
  if (Math.abs(centsOf(row) - lines.cents) <= lines.count / 2) return;
  throw new Refusal("total_mismatch", cellOf(table, row, "amount"));
}
