import { type AdDirectory, nameKey } from "~/domain/ads/identity";
import type { SpendLine, SpendPlatform } from "~/domain/reports/spend";
import type { Queries } from "~/server/platform/database/tables";
import { compareSpend } from "./compare-spend";
import type { PackedSpend } from "./packed-spend";
import { Tally } from "./tally";

export interface SpendPreview {
  /** The new spend, by campaign. */
  added: Tally;
  /** The stored spend that gives way to it, by ad. */
  replaced: Tally;
  /** What else these days hold that may be the same money under an earlier name, by ad. */
  unmatched: Tally;
}

/** What saving would do, without doing it. */
export async function previewSpend(
  db: Queries,
  platform: SpendPlatform,
  spend: PackedSpend,
  directory?: AdDirectory,
): Promise<SpendPreview> {
  const preview = { added: new Tally(), replaced: new Tally(), unmatched: new Tally() };
  for (const ad of spend.ads) {
    preview.added.add(`${ad.campaignId}\n${ad.campaignId ? "" : nameKey(ad.campaign)}`, {
      ...ad,
      ad: "",
    });
  }
  for await (const { day, stored } of compareSpend(db, platform, spend, directory)) {
    for (const [{ campaign_key, ad_key, campaign, ad, adId, cents }, overlap] of stored) {
      if (overlap === "apart" || cents === 0) continue;
      const line = { campaign, ad: ad || adId, from: day, to: day, cents };
      preview[overlap].add(`${campaign_key}\n${ad_key}`, line);
    }
  }
  return preview;
}

/** Tells whether links have brought visitors to a campaign in the period of these lines. */
export async function visitedFinder(
  db: Queries,
  lines: SpendLine[],
): Promise<(line: SpendLine) => boolean> {
  const days = lines.flatMap(({ from, to }) => [from, to]).sort();
  const visited = await db
    .selectFrom("daily_counts")
    .select(["campaign", "campaign_id"])
    .distinct()
    .where("metric", "in", ["visit", "lead"])
    .where("day", ">=", days[0] ?? "")
    .where("day", "<=", days.at(-1) ?? "")
    .execute();
  const names = new Set(visited.map(({ campaign }) => nameKey(campaign)));
  const ids = new Set(visited.flatMap(({ campaign_id }) => campaign_id || []));
  return ({ campaign, campaignId = "" }) => ids.has(campaignId) || names.has(nameKey(campaign));
}
