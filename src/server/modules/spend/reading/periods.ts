import type { Period } from "~/domain/reports/filter";
import { type SpendHints, spendLimits } from "~/domain/reports/spend";
import { countDays } from "~/domain/time/calendar";
import { dateReader } from "./dates";
import { Refusal } from "./refusal";
import type { Table } from "./table";

export function periodReader(table: Table, hints: SpendHints): (index: number) => Period {
  const { day, from, to } = table.header.columns;
  if (day === undefined && (from === undefined || to === undefined)) {
    const period = hintedPeriod(hints);
    return () => period;
  }
  const texts = new Set([...table.texts("day"), ...table.texts("from"), ...table.texts("to")]);
  const readDate = dateReader(texts, hints.dateOrder, table.header.sheet.epoch);
  const [first, last] = day === undefined ? (["from", "to"] as const) : (["day", "day"] as const);
  return (index) =>
    checked(
      { from: readDate(table.cell(index, first)), to: readDate(table.cell(index, last)) },
      table.rows[index],
    );
}

function hintedPeriod({ from, to, dateOrder }: SpendHints): Period {
  if (!from || !to) throw new Refusal("dates_missing");
  const readDate = dateReader(new Set([from, to]), dateOrder);
  return checked({ from: readDate({ value: from }), to: readDate({ value: to }) });
}

function checked(period: Period, row = 0): Period {
  const days = countDays(period.from, period.to);
  if (days >= 1 && days <= spendLimits.daysPerLine) return period;
  throw new Refusal("period_invalid", { row, value: `${period.from} – ${period.to}` });
}
