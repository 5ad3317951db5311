import type { Period } from "~/domain/reports/filter";
import { type SpendHints, spendLimits } from "~/domain/reports/spend";
import { countDays } from "~/domain/time/calendar";
import { dateReader } from "./dates";
import type { Field } from "./headings";
import { Refusal } from "./refusal";
import { cellOf, type Row, type Table } from "./table";

export function periodReader(table: Table, rows: Row[], hints: SpendHints): (row: Row) => Period {
  const fields: [Field, Field] = table.columns.day === undefined ? ["from", "to"] : ["day", "day"];
  if (fields.some((field) => table.columns[field] === undefined)) {
    const period = hintedPeriod(hints);
    return () => period;
  }
  const dated: Field[] = ["day", "from", "to"];
  const texts = rows.flatMap((row) => dated.map((field) => cellOf(table, row, field).value));
  const readDate = dateReader(texts, hints.dateOrder);
  return (row) =>
    checked(
      {
        from: readDate(cellOf(table, row, fields[0])),
        to: readDate(cellOf(table, row, fields[1])),
      },
      row.row,
    );
}

function hintedPeriod({ from, to, dateOrder }: SpendHints): Period {
  if (!from || !to) throw new Refusal("dates_missing");
  const readDate = dateReader([from, to], dateOrder);
  return checked({ from: readDate({ value: from }), to: readDate({ value: to }) });
}

function checked(period: Period, row = 0): Period {
  const days = countDays(period.from, period.to);
  if (days >= 1 && days <= spendLimits.daysPerLine) return period;
  throw new Refusal("period_invalid", { row, value: `${period.from} – ${period.to}` });
}
