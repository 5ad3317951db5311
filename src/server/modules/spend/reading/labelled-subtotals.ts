import type { Field } from "./known-headings";
import { Refusal } from "./refusal";
import type { Table } from "./table";
import { addsUp, isBlank } from "./totals";

const word = "(?:total|totaal|ergebnis|summe|gesamt)";
const label = new RegExp(`^${word} (.+)$|^(.+) ${word}$`, "i");
const groups: Field[] = ["campaign", "adSet", "ad"];
const details: Field[] = ["adSet", "ad", "day", "from"];

/**
 * The rows that a spreadsheet's own subtotals or pivot table add under each group, such as
 * "Autumn Total". A campaign can be called that too, but then its row leaves no detail out.
 */
export function labelledSubtotals(table: Table, cents: number[]): Set<number> {
  const indexes = new Set<number>();
  const at = (index: number, field: Field): string => table.cell(index, field).value;

  for (const field of groups.toReversed()) {
    if (!table.texts(field).some((text) => label.test(text))) continue;
    let group = { name: "", last: 0, cents: 0, count: 0 };
    for (const index of table.rows.keys()) {
      if (indexes.has(index)) continue;
      const name = at(index, field);
      const [, after, before] = label.exec(name) ?? [];
      const isSubtotal =
        (after ?? before) === group.name &&
        details.some((detail) => isBlank(at(index, detail)) && !isBlank(at(group.last, detail)));
      if (isSubtotal) {
        if (!addsUp(cents[index] ?? 0, group))
          throw new Refusal("total_mismatch", table.cell(index, "amount"));
        indexes.add(index);
      }
      if (name !== group.name) group = { name, last: index, cents: 0, count: 0 };
      group.cents += cents[index] ?? 0;
      group.count += 1;
    }
  }
  return indexes;
}
