import { parseDutchAmount } from "~/domain/text/amount";

export const investmentLimit = 10_000_000_00;

export type InvestmentError = "empty" | "unreadable" | "notPositive" | "tooLarge";
export type Investment = { cents: number } | { error: InvestmentError };

export function readInvestment(typed: string): Investment {
  if (!typed.trim()) return { error: "empty" };
  const unsigned = typed.replace(/^([\s€]*)[-−]/, "$1");
  const cents = parseDutchAmount(unsigned);
  if (cents === null) return { error: /^\s*\d{14,}\s*$/.test(typed) ? "tooLarge" : "unreadable" };
  if (cents === 0 || unsigned !== typed) return { error: "notPositive" };
  return cents > investmentLimit ? { error: "tooLarge" } : { cents };
}

export function profitOn(cents: number, returnPercent: number): number {
  return Math.round((cents * returnPercent) / 100);
}
