import type { SpendLine } from "~/domain/reports/spend";

/** Lines added up by a key, over the span of their days. */
export class Tally {
  cents = 0;
  private readonly lines = new Map<string, SpendLine>();

  add(key: string, line: SpendLine): void {
    const known = this.lines.get(key);
    this.cents += line.cents;
    if (!known) return void this.lines.set(key, { ...line });
    known.cents += line.cents;
    if (line.from < known.from) known.from = line.from;
    if (line.to > known.to) known.to = line.to;
  }

  /** The largest first. */
  list(): SpendLine[] {
    return [...this.lines.values()].sort((one, other) => other.cents - one.cents);
  }
}
