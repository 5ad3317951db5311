import type { ClaimId } from "~/domain/settings/claims";
import type { Settings } from "~/domain/settings/schema";
import type { CopyValue } from "~/domain/text/copy";
import { formatGain, formatNumber, formatPercent, formatWholeEuros } from "~/domain/text/format";
import type { Language } from "~/domain/text/language";

export interface ClaimView {
  value: number;
  text: string;
  name?: string;
  footnote?: number;
}

const formats: Record<ClaimId, (value: number, language: Language) => string> = {
  members: formatNumber,
  investedMillions: formatNumber,
  tradesMillions: formatNumber,
  return2024: formatPercent,
  market2024: formatPercent,
  yearlyReturn: formatPercent,
  bestYearlyReturn: formatPercent,
  startingCapital: (euros, language) => formatWholeEuros(euros * 100, language),
  performer1: formatGain,
  performer2: formatGain,
  performer3: formatGain,
  case1: formatGain,
  case2: formatGain,
  case3: formatGain,
};

export const claimIds: readonly ClaimId[] = Object.keys(formats) as ClaimId[];

export function formatClaim(id: ClaimId, value: number, language: Language): string {
  return formats[id](value, language);
}

/** A preview shows every claim, as an example. A live funnel shows only those with a source. */
export function isShown(source: string | undefined, settings: Settings): boolean {
  return source !== undefined || settings.mode === "preview";
}

/** A text that rests on a claim, as a value for the copy. */
export function claimed(text: string, source: string | undefined, settings: Settings): CopyValue {
  if (!isShown(source, settings)) return null;
  return source === undefined ? text : { text, source };
}
