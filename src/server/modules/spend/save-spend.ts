import { noTags } from "~/domain/ads/identity";
import type { SpendLine, SpendPlatform } from "~/domain/reports/spend";
import { noteAds } from "~/server/modules/ads";
import type { Database } from "~/server/platform/database/database";
import { inChunks } from "~/server/platform/database/in-chunks";
import type { AdSpendTable, Queries } from "~/server/platform/database/tables";
import { nameKey, replacedAds, spendDays } from "./spend-days";

async function replaceGroup(transaction: Queries, group: AdSpendTable[]): Promise<void> {
  const [first] = group;
  if (!first) return;
  const stored = transaction
    .deleteFrom("ad_spend")
    .where("day", "=", first.day)
    .where("platform", "=", first.platform)
    .where("campaign_key", "=", first.campaign_key);
  const ads = replacedAds(group);
  if (ads === null) await stored.execute();
  for (const some of inChunks(ads ?? [], 16)) await stored.where("ad_key", "in", some).execute();
  for (const rows of inChunks(group, 16)) {
    await transaction.insertInto("ad_spend").values(rows).execute();
  }
}

/** Replaces rather than adds, so saving again changes nothing and mends a save that broke off. */
export async function saveSpend(
  database: Database,
  platform: SpendPlatform,
  lines: SpendLine[],
): Promise<void> {
  const tags = lines.map(({ campaign, ad }) => ({ ...noTags, campaign, ad }));
  await database.write((transaction) => noteAds(transaction, tags));
  for (const groups of inChunks([...spendDays(platform, lines).values()], 40)) {
    await database.write(async (transaction) => {
      for (const group of groups) await replaceGroup(transaction, group);
    });
  }
}

export async function removeSpend(
  database: Database,
  platform: SpendPlatform,
  campaign: string,
): Promise<void> {
  await database.write((transaction) =>
    transaction
      .deleteFrom("ad_spend")
      .where("platform", "=", platform)
      .where("campaign_key", "=", nameKey(campaign))
      .execute(),
  );
}
