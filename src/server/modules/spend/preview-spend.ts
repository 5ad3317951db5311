import type { SpendPreview, SpendSummary } from "~/domain/reports/reports";
import type { SpendFile } from "~/domain/reports/spend";
import { earlier, later } from "~/domain/time/calendar";
import type { Queries } from "~/server/platform/database/tables";
import { campaignDayOf, nameKey, replacedAds, spendDays } from "./spend-days";

function summarise({ platform, lines }: SpendFile): SpendSummary[] {
  const campaigns = new Map<string, SpendSummary>();
  for (const { campaign, from, to, cents } of lines) {
    const known = campaigns.get(nameKey(campaign)) ?? { platform, campaign, from, to, cents: 0 };
    campaigns.set(nameKey(campaign), {
      ...known,
      from: earlier(from, known.from),
      to: later(to, known.to),
      cents: known.cents + cents,
    });
  }
  return [...campaigns.values()].sort((one, other) => other.cents - one.cents);
}

/** What importing a file would do, without doing it. */
export async function previewSpend(db: Queries, file: SpendFile): Promise<SpendPreview> {
  const campaigns = summarise(file);
  const days = campaigns.flatMap(({ from, to }) => [from, to]).sort();
  const period = { from: days[0] ?? "", to: days.at(-1) ?? "" };
  const stored = await db
    .selectFrom("ad_spend")
    .selectAll()
    .where("day", ">=", period.from)
    .where("day", "<=", period.to)
    .where("platform", "=", file.platform)
    .execute();

  const groups = spendDays(file.platform, file.lines);
  const replaced = stored.filter((row) => {
    const group = groups.get(campaignDayOf(row));
    return group && (replacedAds(group)?.includes(row.ad_key) ?? true);
  });
  return {
    campaigns,
    lines: file.lines.length,
    totalRows: file.totalRows,
    replacedCents: replaced.reduce((sum, { cents }) => sum + cents, 0),
    isSpread: file.lines.some(({ from, to }) => from !== to),
  };
}
