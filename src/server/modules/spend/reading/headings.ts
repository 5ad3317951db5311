import {
  type SpendHints,
  type SpendPlatform,
  spendFields,
  spendPlatforms,
} from "~/domain/reports/spend";
import { type Field, knownHeadings, platformMarks } from "./known-headings";
import { Refusal } from "./refusal";

export type Columns = Partial<Record<Field, number>>;

/** Title rows may stand above the headings, but no more than this. */
export const headerWithin = 100;

const currencySuffix = / ?[([]([a-z]{3}|\p{Sc})[)\]]$/u;

function folded(heading: string): string {
  return heading
    .slice(0, 200)
    .normalize("NFD")
    .replace(/[\p{M}\p{Cf}]/gu, "")
    .toLowerCase()
    .replace(/[\s_'’-]+/g, " ")
    .trim();
}

/** Without case, accents, joining marks or a currency. */
export function plainHeading(heading: string): string {
  return folded(heading).replace(currencySuffix, "");
}

export function currencyOfHeading(heading: string): string | undefined {
  const named = currencySuffix.exec(folded(heading))?.[1];
  // A picked heading can name its currency in any way, such as "Budget USD".
  return (
    named?.toUpperCase() ??
    /\p{Sc}|\b(?:EUR|USD|GBP|CHF|CAD|AUD|SEK|NOK|DKK|PLN)\b/u.exec(heading)?.[0]
  );
}

/** A remembered heading counts only where the file has none of ours for that field. */
export function findColumns(headings: string[], { remembered = [] }: SpendHints): Columns {
  const names = headings.map(plainHeading);
  const columns: Columns = {};
  for (const [field, ours] of Object.entries(knownHeadings) as [Field, string[]][]) {
    const theirs = remembered.filter((one) => one.field === field).map((one) => one.heading);
    const name = [...ours, ...theirs].find((known) => names.includes(known));
    if (name !== undefined) columns[field] = names.indexOf(name);
  }
  return columns;
}

export function chooseColumns(headings: string[], hints: SpendHints): Columns {
  const found = findColumns(headings, hints);
  if (!hints.columns) return found;
  const picked = spendFields.map((field) => [field, hints.columns?.[field] ?? -1] as const);
  const inFile = picked.filter(([, column]) => column in headings);
  return { adSet: found.adSet, level: found.level, ...Object.fromEntries(inFile) };
}

export function isHeader(cells: string[], hints: SpendHints): boolean {
  const { campaign, amount } = findColumns(cells, hints);
  return campaign !== undefined && amount !== undefined;
}

/** The row that names a campaign and an amount, or else the first with the most cells of words. */
export function findHeader(rows: string[][], hints: SpendHints): number {
  const known = rows.findIndex((cells) => isHeader(cells, hints));
  if (known >= 0) return known;
  const words = rows.map((cells) => cells.filter((cell) => /\p{L}/u.test(cell)).length);
  return words.indexOf(Math.max(...words));
}

export function platformOf(headings: string[]): SpendPlatform {
  const names = headings.map(folded);
  const marked = spendPlatforms.filter((platform) =>
    names.some((name) => platformMarks[platform]?.test(name)),
  );
  // Google's marks are the weakest: a report tool may add "Currency code" to any export.
  const [platform, rival] = marked.length > 1 ? marked.filter((one) => one !== "google") : marked;
  if (!platform || rival) throw new Refusal("platform_unknown");
  return platform;
}
