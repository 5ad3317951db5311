import { type SpendProblem, spendLimits } from "~/domain/reports/spend";
import { type Cell, problemOf, Refusal } from "./refusal";

type DecimalMark = "." | ",";

const longestAmount = 40;
const currencySign =
  /^(?:[a-z]{0,2}\p{Sc}|[A-Z]{3}(?=\s?\d)|euro?)|(?:\p{Sc}|(?<=\d\s?)[A-Z]{3}|euro?)$/iu;
const notations = {
  ".": /^(\d*|[1-9]\d{0,2}(?:[,\s'’]\d{3})+)(?:\.(\d+|-))?$/,
  ",": /^(\d*|[1-9]\d{0,2}(?:[.\s'’]\d{3})+)(?:,(\d+|-))?$/,
};

function centsWith(mark: DecimalMark, digits: string): number | undefined {
  const match = notations[mark].exec(digits);
  if (!match || !/\d/.test(digits)) return undefined;
  const euros = Number((match[1] ?? "").replace(/\D/g, ""));
  const thousandths = Number((match[2] ?? "").replace("-", "").padEnd(3, "0").slice(0, 3));
  return euros * 100 + Math.round(thousandths / 10);
}

function withoutSign(text: string): string {
  return text.length > longestAmount ? "" : text.replace(currencySign, "").trim();
}

/** The decimal mark of a number that can be read in only one way. */
function provenMark(text: string): DecimalMark | undefined {
  if (!/[.,]/.test(text)) return undefined;
  const digits = withoutSign(text);
  const point = notations["."].test(digits);
  if (point === notations[","].test(digits)) return undefined;
  return point ? "." : ",";
}

/** The decimal mark that these numbers prove, if they all agree. */
export function decimalMarkOf(texts: string[]): DecimalMark | undefined {
  const seen = new Set<DecimalMark | undefined>();
  for (const text of texts) seen.add(provenMark(text));
  seen.delete(undefined);
  return seen.size === 1 ? [...seen][0] : undefined;
}

/** The sign or code that stands beside a number. */
export function currencyIn(text: string): string | undefined {
  return currencySign.exec(text)?.[0];
}

export function isEuro(currency: string): boolean {
  return /^(€|eur|euro)$/i.test(currency);
}

/** In hundredths of whatever currency the cell is in. */
export function readCents(cell: Pick<Cell, "value">, mark?: DecimalMark): number {
  const digits = withoutSign(cell.value);
  const point = centsWith(".", digits);
  const comma = centsWith(",", digits);
  const cents = mark === "," ? (comma ?? point) : (point ?? comma);
  if (cents === undefined) throw new Refusal("amount_invalid", cell);
  if (!mark && cents !== (comma ?? cents)) throw new Refusal("amount_ambiguous", cell);
  if (cents > spendLimits.centsPerLine) throw new Refusal("amount_invalid", cell);
  return cents;
}

/** The cents in an amount of euros, written the Dutch or the English way. */
export function readTypedAmount(text: string): number | SpendProblem {
  const value = text.trim();
  try {
    const cents = readCents({ value });
    return isEuro(currencyIn(value) ?? "€") ? cents : { cause: "currency", value };
  } catch (error) {
    return problemOf(error);
  }
}
