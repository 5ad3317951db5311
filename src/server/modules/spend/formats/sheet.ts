export interface Row {
  /** Numbered as in a spreadsheet. */
  row: number;
  cells: string[];
}

/** A CSV file, or one sheet of a workbook. */
export interface Sheet {
  name: string;
  /** Reads from the top each time that it is called, and holds only a few rows at once. */
  rows(): AsyncIterable<Row> | Iterable<Row>;
  /** In a CSV file only the separators say which column a cell is in. */
  isDelimited: boolean;
  /** The day from which its dates count, if that is not the usual one. */
  epoch?: string;
}

/** No row of a real export comes near this many characters. */
export const longestRow = 1_000_000;
