import type { Columns } from "./headings";

const mostBreakdowns = 8;

interface Top {
  headings: string[];
  columns: Columns;
  firstRows: string[][];
}

/** What a subtotal says in a column that it adds up over. */
export function isAll(text: string): boolean {
  return /^(all|alle|alles|tous|tout|toutes|total|totaal|gesamt)$/i.test(text);
}

/** The columns that a pivot table may be grouped by, such as age. Its first rows say "All" there. */
export function breakdownsOf({ headings, columns, firstRows }: Top): number[] {
  const named = Object.values(columns);
  return [...headings.keys()]
    .filter((column) => !named.includes(column))
    .filter((column) => firstRows.some((cells) => isAll(cells[column] ?? "")))
    .slice(0, mostBreakdowns);
}
