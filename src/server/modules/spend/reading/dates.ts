import type { SpendHints } from "~/domain/reports/spend";
import { type Cell, Refusal } from "./refusal";

type DateOrder = NonNullable<SpendHints["dateOrder"]>;
type Readings = Record<DateOrder, string | undefined>;

const months = [
  "jan january januari",
  "feb february februari",
  "mar march mrt maart",
  "apr april",
  "may mei",
  "jun june juni",
  "jul july juli",
  "aug august augustus",
  "sep sept september",
  "oct october okt oktober",
  "nov november",
  "dec december",
].map((names) => names.split(" "));

const longestDate = 60;
const weekday = /^(?:(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*|[a-z]+dag|ma|di|wo|do|vr|za|zo)[.,]* /;
const timeOfDay = /[t ]\d{1,2}:\d\d(?::\d\d(?:\.\d+)?)? ?(?:[ap]m|z|utc|[+-]\d\d:?\d\d)?$/;

function isoDay(year: string, month: string, day: string): string | undefined {
  const monthNumber = String(months.findIndex((names) => names.includes(month)) + 1 || month);
  const iso = `${year.length === 2 ? "20" : ""}${year}-${monthNumber.padStart(2, "0")}-${day.padStart(2, "0")}`;
  return /^20\d\d-\d\d-\d\d$/.test(iso) && new Date(iso).getUTCDate() === Number(day)
    ? iso
    : undefined;
}

function readingsOf(text: string): Readings {
  const parts = text
    .slice(0, longestDate)
    .toLowerCase()
    .replace(weekday, "")
    .replace(timeOfDay, "")
    .replace(/(?<=\d)(?:st|nd|rd|th)\b/, "")
    .replace(/^(\d{4})(\d\d)(\d\d)$/, "$1-$2-$3")
    .split(/[\s,./-]+/)
    .filter(Boolean);
  const [first = "", second = "", third = ""] = parts.length === 3 ? parts : [];
  if (/^\d{4}$/.test(first)) return either(isoDay(first, second, third));
  const dayFirst = isoDay(third, second, first);
  const monthFirst = isoDay(third, first, second);
  if (/[a-z]/.test(first + second)) return either(dayFirst ?? monthFirst);
  return { "day-first": dayFirst, "month-first": monthFirst };
}

function either(day: string | undefined): Readings {
  return { "day-first": day, "month-first": day };
}

/** All dates of a file have one order. A date such as 25-12 proves it; otherwise the hint decides. */
export function dateReader(
  texts: string[],
  hinted?: DateOrder,
): (cell: Pick<Cell, "value">) => string {
  const known = new Map([...new Set(texts)].map((text) => [text, readingsOf(text)]));
  const proof = [...known.values()].find((found) => !found["day-first"] !== !found["month-first"]);
  const proven = proof?.["day-first"] ? "day-first" : "month-first";
  const order = proof ? proven : hinted;
  return (cell) => {
    const readings = known.get(cell.value) ?? readingsOf(cell.value);
    const day = readings[order ?? "day-first"];
    if (!day) throw new Refusal("date_invalid", cell);
    if (!order && day !== readings["month-first"]) throw new Refusal("date_ambiguous", cell);
    return day;
  };
}
