import type { Formats } from "~/dashboard/shell/formats";
import type { DashboardLanguage } from "~/dashboard/shell/language";
import type { VariantTotals } from "~/domain/experiments/run";
import { locales } from "~/domain/text/language";

export const unknown = "–";

export function signed(lift: number, format: Formats): string {
  if (!Number.isFinite(lift)) return unknown;
  return `${lift > 0 ? "+" : lift < 0 ? "−" : ""}${format.percent(Math.abs(lift))}`;
}

/** Variants differ by little, so this keeps three digits where the other screens round. */
export function rate(share: number, language: DashboardLanguage): string {
  const maximumFractionDigits = share < 0.01 ? 2 : 1;
  return share.toLocaleString(locales[language], { style: "percent", maximumFractionDigits });
}

export function revenuePerVisitor(totals: VariantTotals | undefined, format: Formats): string {
  return totals?.visitors ? format.exactMoney(totals.revenue / totals.visitors) : unknown;
}
