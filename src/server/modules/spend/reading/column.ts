import { spendLimits } from "~/domain/reports/spend";

/** A longer slice of a string keeps all of it alive, which here is a piece of the file. */
function copyOf(text: string): string {
  return text.length < 13 ? text : Buffer.from(text).toString();
}

/** The cells of one column. Names and dates come back row after row, so each text is kept once. */
export class Column {
  /** In the order of their first appearance. */
  readonly texts: string[] = [];
  private readonly numbers = new Map<string, number>();
  private readonly cells = new Uint32Array(spendLimits.rows + 1);
  private length = 0;

  /** Looking amounts up would take more memory than their few repeats save. */
  constructor(private readonly repeats: boolean) {}

  add(text: string): void {
    let number = this.numbers.get(text);
    if (number === undefined) {
      const copy = copyOf(text);
      number = this.texts.push(copy) - 1;
      if (this.repeats) this.numbers.set(copy, number);
    }
    this.cells[this.length++] = number;
  }

  at(index: number): string {
    return this.texts[this.cells[index] ?? 0] ?? "";
  }
}
