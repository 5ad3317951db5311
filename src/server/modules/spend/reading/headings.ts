import type { SpendPlatform } from "~/domain/reports/spend";
import { Refusal } from "./refusal";

/** Where a file has several headings for one field, the earliest here wins. */
const headingsOf = {
  campaign: [
    "campaign name",
    "campagnenaam",
    "naam campagne",
    "naam van campagne",
    "campaign",
    "campagne",
  ],
  ad: ["ad name", "advertentienaam", "naam advertentie", "naam van advertentie"],
  amount: [
    "amount spent",
    "besteed bedrag",
    "uitgegeven bedrag",
    "spend",
    "cost",
    "total cost",
    "kosten",
    "totale kosten",
    "uitgaven",
  ],
  currency: ["currency", "valuta"],
  day: ["day", "dag", "by day", "per dag", "date", "datum"],
  from: ["reporting starts", "start rapportage", "begin rapportage", "rapportage begint"],
  to: ["reporting ends", "einde rapportage", "rapportage eindigt"],
};

const marksOf = {
  meta: /^(amount spent|besteed bedrag|uitgegeven bedrag|reporting starts|start rapportage|ad set name)|advertentieset/,
  tiktok:
    /^(ad group name|by day|per dag|primary status|primaire status)$|advertentiegroep|\((destination|bestemming)\)/,
};

const currencySuffix = / ?\(([a-z]{3}|\p{Sc})\)$/u;

export type Field = keyof typeof headingsOf;
export type Columns = Partial<Record<Field, number>>;

function plain(heading: string): string {
  return heading
    .toLowerCase()
    .replace(/[\s_]+/g, " ")
    .trim();
}

function nameOf(heading: string): string {
  return plain(heading).replace(currencySuffix, "");
}

export function isHeader(cells: string[]): boolean {
  const names = new Set(cells.map(nameOf));
  return [headingsOf.campaign, headingsOf.amount].every((known) =>
    known.some((name) => names.has(name)),
  );
}

export function findColumns(headings: string[], row: number): Columns {
  const names = headings.map(nameOf);
  const columns: Columns = {};
  for (const field of Object.keys(headingsOf) as Field[]) {
    const name = headingsOf[field].find((known) => names.includes(known));
    if (name === undefined) continue;
    const column = names.lastIndexOf(name);
    const heading = { row, value: headings[column] ?? "" };
    if (column !== names.indexOf(name)) throw new Refusal("column_twice", heading);
    const currency = currencySuffix.exec(plain(heading.value))?.[1];
    if (field === "amount" && currency && !isEuro(currency)) throw new Refusal("currency", heading);
    columns[field] = column;
  }
  return columns;
}

export function isEuro(currency: string): boolean {
  return /^(€|eur|euro)$/i.test(currency);
}

export function platformOf(headings: string[]): SpendPlatform {
  const names = headings.map(plain);
  const meta = names.some((name) => marksOf.meta.test(name));
  const tiktok = names.some((name) => marksOf.tiktok.test(name));
  if (meta === tiktok) throw new Refusal("platform_unknown");
  return meta ? "meta" : "tiktok";
}
