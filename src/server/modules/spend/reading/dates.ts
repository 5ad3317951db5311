import type { SpendHints } from "~/domain/reports/spend";
import { addDays, isDay } from "~/domain/time/calendar";
import { type Cell, Refusal } from "./refusal";

type DateOrder = NonNullable<SpendHints["dateOrder"]>;
type Readings = Record<DateOrder, string | undefined>;

const months = [
  "jan january januari januar janv janvier",
  "feb february februari februar févr février",
  "mar march mrt maart mär mrz märz mars",
  "apr april avr avril",
  "may mei mai",
  "jun june juni juin",
  "jul july juli juil juillet",
  "aug august augustus août",
  "sep sept september septembre",
  "oct october okt oktober octobre",
  "nov november novembre",
  "dec december dez dezember déc décembre",
].map((names) => names.split(" "));

const longestDate = 60;
// The French "mar." is a Tuesday only where a day, a month and a year follow it.
const weekday =
  /^(?:(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*|[a-z]+(?:dag|tag|di)|mittwoch|dimanche|lun|mer|jeu|ven|sam|dim|mar(?=\.? \d+ \D)|ma|di|wo|do|vr|za|zo|mo|mi|fr|sa|so)[.,]* /;
/** A spreadsheet keeps a date as the number of days since this one. */
const serialDay = { pattern: /^\d{5}(?=$|[.,]\d+$)/, epoch: "1899-12-30" };
const timeOfDay = /[t ]\d{1,2}:\d\d(?::\d\d(?:\.\d+)?)? ?(?:[ap]m|z|utc|[+-]\d\d:?\d\d)?$/;

function isoDay(year: string, month: string, day: string): string | undefined {
  const monthNumber = String(months.findIndex((names) => names.includes(month)) + 1 || month);
  const iso = `${year.length === 2 ? "20" : ""}${year}-${monthNumber.padStart(2, "0")}-${day.padStart(2, "0")}`;
  return /^20\d\d-\d\d-\d\d$/.test(iso) && new Date(iso).getUTCDate() === Number(day)
    ? iso
    : undefined;
}

function readingsOf(text: string, epoch: string): Readings {
  const serial = serialDay.pattern.exec(text);
  if (serial) return either([addDays(epoch, Number(serial[0]))].find(isDay));
  const parts = text
    .slice(0, longestDate)
    .toLowerCase()
    .replace(weekday, "")
    .replace(timeOfDay, "")
    .replace(/(?<=\d)(?:st|nd|rd|th|er)\b/, "")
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
  texts: Set<string>,
  hinted?: DateOrder,
  epoch: string = serialDay.epoch,
): (cell: Pick<Cell, "value">) => string {
  const known = new Map([...texts].map((text) => [text, readingsOf(text, epoch)]));
  const proof = [...known.values()].find((found) => !found["day-first"] !== !found["month-first"]);
  const proven = proof?.["day-first"] ? "day-first" : "month-first";
  const order = proof ? proven : hinted;
  return (cell) => {
    const readings = known.get(cell.value) ?? readingsOf(cell.value, epoch);
    const day = readings[order ?? "day-first"];
    if (!day) throw new Refusal("date_invalid", cell);
    if (!order && day !== readings["month-first"]) throw new Refusal("date_ambiguous", cell);
    return day;
  };
}
