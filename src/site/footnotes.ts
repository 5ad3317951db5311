/** The sources that one page cites, numbered in the order of first use. */
export class Footnotes {
  readonly sources: string[] = [];

  /** The number of a source's footnote. An example has no source, and gets none. */
  cite(source: string | undefined): number | undefined {
    if (source === undefined) return undefined;
    if (!this.sources.includes(source)) this.sources.push(source);
    return this.sources.indexOf(source) + 1;
  }

  /** The mark to put after a sentence, such as "¹" or "¹˒²". */
  markFor(sources: string[]): string {
    const numbers = new Set(sources.map((source) => this.cite(source)));
    return [...numbers].join("˒").replace(/\d/g, (digit) => "⁰¹²³⁴⁵⁶⁷⁸⁹".charAt(Number(digit)));
  }
}
