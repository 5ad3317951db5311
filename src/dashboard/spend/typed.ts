import type { FormValues } from "~/dashboard/shell/request";
import { type SpendLine, type SpendProblem, spendLimits } from "~/domain/reports/spend";
import { countDays, isDay } from "~/domain/time/calendar";
import { touchValueLimit } from "~/domain/visits/tag-value";
import { campaignProblem, readTypedAmount } from "~/server/modules/spend";

export const typedKeys = ["platform", "amount", "campaign", "ad", "from", "to"];

export function readTyped(fields: FormValues): SpendLine | SpendProblem {
  const [campaign = "", ad = ""] = [fields.campaign, fields.ad].map((name) =>
    name?.replace(/\p{Cc}/gu, " ").trim(),
  );
  const [from, to] = [fields.from, fields.to || fields.from];
  const nameless = campaignProblem({ campaign, campaignId: "" });
  if (nameless) return nameless;
  if (Math.max(campaign.length, ad.length) > touchValueLimit) return { cause: "name_too_long" };
  if (!isDay(from) || !isDay(to)) return { cause: "date_invalid", value: isDay(from) ? to : from };
  if (from > to || countDays(from, to) > spendLimits.daysPerLine)
    return { cause: "period_invalid" };
  const cents = readTypedAmount(fields.amount ?? "");
  return typeof cents === "number" ? { campaign, ad, from, to, cents } : cents;
}
