import { setImmediate as nextTurn } from "node:timers/promises";
import { sql } from "kysely";
import type { AdDirectory, AdTags } from "~/domain/ads/identity";
import type { SpendPlatform } from "~/domain/reports/spend";
import { namedTags, selectTags } from "~/server/modules/ads";
import type { Queries } from "~/server/platform/database/tables";
import { type Overlap, overlapFinder } from "./overlap";
import { type PackedAd, type PackedSpend, spendDays } from "./packed-spend";

export interface StoredSpend extends AdTags {
  campaign_key: string;
  ad_key: string;
  cents: number;
}

export interface ComparedDay {
  day: string;
  spent: Map<PackedAd, number>;
  stored: [StoredSpend, Overlap][];
}

const pageSize = 500;

async function* storedOn(
  db: Queries,
  day: string,
  platform: SpendPlatform,
): AsyncGenerator<StoredSpend[]> {
  const query = db
    .selectFrom("ad_spend")
    .select(["campaign_key", "ad_key", "cents", ...selectTags(namedTags)])
    .where("day", "=", day)
    .where("platform", "=", platform)
    .orderBy("campaign_key")
    .orderBy("ad_key")
    .limit(pageSize);
  for (let page = await query.execute(); ; ) {
    yield page;
    const last = page[pageSize - 1];
    if (!last) return;
    const after = sql<boolean>`(campaign_key, ad_key) > (${last.campaign_key}, ${last.ad_key})`;
    page = await query.where(after).execute();
  }
}

/** New spend beside what is stored, a day at a time. The preview and the save both follow this. */
export async function* compareSpend(
  db: Queries,
  platform: SpendPlatform,
  spend: PackedSpend,
  directory?: AdDirectory,
): AsyncGenerator<ComparedDay> {
  const overlapOf = await overlapFinder(spend.ads, directory);
  for (const [day, spent] of spendDays(spend)) {
    const stored: ComparedDay["stored"] = [];
    for await (const page of storedOn(db, day, platform)) {
      for (const row of page) stored.push([row, overlapOf(row, spent)]);
      await nextTurn();
    }
    yield { day, spent, stored };
  }
}
