import type { SpendHints } from "~/domain/reports/spend";
import { currencyIn, decimalMarkOf, isEuro, readCents } from "./amounts";
import { currencyOfHeading } from "./headings";
import { type Cell, Refusal } from "./refusal";
import type { Table } from "./table";

const nothing = /^€?\s?[-–—]*$/;
const otherCosts = /cost|kosten|coût|cp[acm]|ctr|fr[eé]quen/i;

/** Where the amounts do not prove their decimal mark, the file's other costs may. */
export function centsReader(table: Table, hints: SpendHints): (cell: Cell) => number {
  const { headings, firstRows } = table.header;
  const amounts = table.texts("amount").concat(table.totals.map(({ value }) => value));
  const others = firstRows.flatMap((cells) =>
    cells.filter((_, column) => otherCosts.test(headings[column] ?? "")),
  );
  const mark = decimalMarkOf(amounts) ?? hints.decimalMark ?? decimalMarkOf(amounts.concat(others));
  return (cell) => (nothing.test(cell.value) ? 0 : readCents(cell, mark));
}

/** The first place where each currency is named: in the heading, in its own column or by an amount. */
function namedCurrencies(table: Table): Map<string, Cell> {
  const { row, headings, columns } = table.header;
  const named = new Map<string, Cell>();
  function note(currency: string | undefined, cell: Cell): void {
    if (!currency || /^[-–—]+$/.test(currency)) return;
    const name = isEuro(currency) ? "EUR" : currency.toUpperCase();
    if (!named.has(name)) named.set(name, cell);
  }
  const heading = headings[columns.amount ?? -1] ?? "";
  note(currencyOfHeading(heading), { row, value: heading });
  for (const index of table.rows.keys()) {
    const [currency, amount] = [table.cell(index, "currency"), table.cell(index, "amount")];
    note(currency.value, currency);
    if (/\d/.test(amount.value)) note(currencyIn(amount.value), amount);
  }
  return named;
}

/** Empty if the file names none. Another than the euro needs the operator's rate. */
export function readCurrency(table: Table, { rate }: SpendHints): string {
  const named = [...namedCurrencies(table)];
  const foreign = named.filter(([name]) => name !== "EUR");
  const [first] = foreign;
  if (!first) return named.length > 0 ? "EUR" : "";
  // "$" beside "USD" is one currency.
  const codes = foreign.filter(([name]) => !/\p{Sc}/u.test(name));
  if (foreign.length < named.length || codes.length > 1 || foreign.length - codes.length > 1)
    throw new Refusal("currency_mixed", foreign.at(-1)?.[1]);
  if (!rate) throw new Refusal("currency", first[1]);
  return (codes[0] ?? first)[0].slice(0, 20);
}
