import type { FormValues } from "~/dashboard/shell/request";
import { only, platformIn } from "~/dashboard/spend/addresses";
import { type SpendField, type SpendHints, spendFields } from "~/domain/reports/spend";
import { isDay } from "~/domain/time/calendar";

// What the operator says about a file travels in the address, so that Back, a reload and a change
// of language all keep it.

export const questionKeys = [
  "platform",
  "dateOrder",
  "decimalMark",
  "from",
  "to",
  "rate",
  "sheet",
] as const;
export type QuestionKey = (typeof questionKeys)[number];

export function columnKey(field: SpendField): string {
  return `column.${field}`;
}

export const columnKeys = spendFields.map(columnKey);

export function answersIn(values: FormValues): FormValues {
  return only(values, ["id", ...questionKeys, ...columnKeys]);
}

export function readRate(text = ""): number | undefined {
  const rate = Number(text.replace("€", "").replace(",", "."));
  return rate > 0 && rate < 100 ? rate : undefined;
}

export function hintsIn(values: FormValues): SpendHints {
  const { dateOrder, decimalMark, from, to, rate, sheet } = values;
  const picked = spendFields.flatMap((field) => {
    const column = values[columnKey(field)] ?? "";
    return /^\d{1,5}$/.test(column) ? [[field, Number(column)]] : [];
  });
  return {
    platform: platformIn(values),
    dateOrder: dateOrder === "day-first" || dateOrder === "month-first" ? dateOrder : undefined,
    decimalMark: decimalMark === "." || decimalMark === "," ? decimalMark : undefined,
    ...(isDay(from) && { from, to: isDay(to) ? to : from }),
    rate: readRate(rate),
    sheet,
    columns: picked.length > 0 ? Object.fromEntries(picked) : undefined,
  };
}
