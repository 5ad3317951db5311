import type { Row } from "~/server/modules/spend/formats/sheet";
import type { Columns } from "./headings";
import type { Cell } from "./refusal";

/** The amount of a row that adds up the whole file. */
export interface Total extends Cell {
  /** A row without a name, or named just "Total", may be real spend unless it is the sum of the rest. */
  isCertain: boolean;
}

const countedLabel =
  /^(?:total (?:of|de|des|sur)|totaal(?: van)?|gesamt|insgesamt|results from|resultaten van|ergebnisse (?:aus|von)|résultats (?:de|pour)):? [\d.,\s]+ (?:r[eé]sul\p{L}+|ergebnis\p{L}*|[ck]ampa\p{L}+|ads?|advertenties?|anzeigen?|publicités?)$/iu;
/** Google Ads ends with several, such as "Total: Account" and "Total: Search". */
const partLabel = /^(?:total|totaal|gesamt|summe)\s?: \S/i;
const wholeAccount = /: (?:account|konto|compte|\S*\s?[ck]ampa\S+)$/i;
const bareLabel =
  /^(?:grand |eind)?(?:totals?|totaal|totalen|gesamt|summe|insgesamt|gesamtergebnis|total général)\s?:?$/i;
const blank = /^-*$/;

export function isBlank(text: string): boolean {
  return blank.test(text);
}

export function totalIn({ row, cells }: Row, columns: Columns): Total | undefined {
  const [campaign = "", ad = "", value = "", day = ""] = (
    ["campaign", "ad", "amount", "day"] as const
  ).map((field) => cells[columns[field] ?? -1]);
  const isNameless = isBlank(campaign);
  // An ad may be called "Total" too, so beside a campaign's name a label does not count.
  const labels = isNameless ? cells : [campaign];
  const isUndated = columns.day !== undefined && isBlank(day);
  const isCertain = labels.some(
    (label) =>
      countedLabel.test(label) ||
      (partLabel.test(label) && (isNameless || isUndated || wholeAccount.test(label))),
  );
  const looksLikeOne = (isNameless && isBlank(ad)) || labels.some((label) => bareLabel.test(label));
  return isCertain || looksLikeOne ? { row, value, isCertain } : undefined;
}

/** The ad managers add up before they round each row to cents. */
export function addsUp(total: number, parts: { cents: number; count: number }): boolean {
  return Math.abs(total - parts.cents) <= parts.count / 2;
}
