import { setImmediate as nextTurn, setTimeout as sleep } from "node:timers/promises";
import type { AdDirectory } from "~/domain/ads/identity";
import type { SpendLine, SpendPlatform } from "~/domain/reports/spend";
import { noteAds } from "~/server/modules/ads";
import type { Database } from "~/server/platform/database/database";
import { inChunks } from "~/server/platform/database/in-chunks";
import type { Queries } from "~/server/platform/database/tables";
import type { AdSpendTable } from "~/server/platform/database/tables/spend";
import { type ComparedDay, compareSpend } from "./compare-spend";
import { type PackedAd, type PackedSpend, packSpend, spendKeys } from "./packed-spend";
import { previewSpend, type SpendPreview } from "./preview-spend";
import { inSpendTurn } from "./spend-turn";

type Keys = Pick<AdSpendTable, "campaign_key" | "ad_key">;
type Row = Keys &
  Pick<AdSpendTable, "day" | "platform" | "campaign" | "ad" | "cents"> & {
    campaign_id: string;
    ad_id: string;
  };
type Change = { put: Row } | { drop: Keys & Pick<Row, "day" | "platform"> };

/** A visitor's lead waits for at most one such transaction. */
const changesPerWrite = 200;

async function apply(transaction: Queries, changes: Change[]): Promise<void> {
  for (const change of changes) {
    if ("drop" in change)
      await transaction
        .deleteFrom("ad_spend")
        .where((row) => row.and(change.drop))
        .execute();
  }
  const rows = changes.flatMap((change) => ("put" in change ? [change.put] : []));
  for (const some of inChunks(rows, 25)) {
    await transaction
      .insertInto("ad_spend")
      .values(some)
      .onConflict((conflict) =>
        conflict.columns(["day", "platform", "campaign_key", "ad_key"]).doUpdateSet((row) => ({
          campaign: row.ref("excluded.campaign"),
          ad: row.ref("excluded.ad"),
          campaign_id: row.ref("excluded.campaign_id"),
          ad_id: row.ref("excluded.ad_id"),
          cents: row.ref("excluded.cents"),
        })),
      )
      .execute();
  }
}

/** Notes the names, the most recent last, and returns what each ad is stored under. */
async function registerAds(database: Database, ads: PackedAd[]): Promise<Map<PackedAd, Keys>> {
  const keys = new Map<PackedAd, Keys>();
  const paid = ads.filter(({ cents }) => cents > 0);
  paid.sort((one, other) => Number(one.to > other.to) - Number(one.to < other.to));
  for (const some of inChunks(paid, changesPerWrite)) {
    for (const ad of some) keys.set(ad, spendKeys(ad));
    await database.write((transaction) => noteAds(transaction, some));
  }
  return keys;
}

interface SaveOptions {
  replacesUnmatched?: boolean;
  /** The one that the preview went by. */
  directory?: AdDirectory;
}

/**
 * Replaces rather than adds, so saving again changes nothing and mends a save that broke off.
 * The caller holds the spend turn.
 */
export async function savePackedSpend(
  database: Database,
  platform: SpendPlatform,
  spend: PackedSpend,
  { replacesUnmatched = false, directory }: SaveOptions = {},
): Promise<void> {
  const keys = await registerAds(database, spend.ads);

  async function changesOf({ day, spent, stored }: ComparedDay): Promise<Change[]> {
    const rows = new Map<string, Row>();
    for (const [named, cents] of spent) {
      const key = keys.get(named);
      if (!key || cents === 0) continue;
      const { campaign, ad, campaignId: campaign_id, adId: ad_id } = named;
      const joined = `${key.campaign_key}\n${key.ad_key}`;
      const sum = cents + (rows.get(joined)?.cents ?? 0);
      rows.set(joined, { day, platform, campaign, ad, campaign_id, ad_id, cents: sum, ...key });
      if (rows.size % 2000 === 0) await nextTurn();
    }
    const drops = stored
      .filter(
        ([, overlap]) => overlap === "replaced" || (overlap === "unmatched" && replacesUnmatched),
      )
      .filter(([{ campaign_key, ad_key }]) => !rows.has(`${campaign_key}\n${ad_key}`))
      .map(([{ campaign_key, ad_key }]) => ({ drop: { day, platform, campaign_key, ad_key } }));
    return [...drops, ...[...rows.values()].map((put) => ({ put }))];
  }

  let waiting: Change[] = [];
  for await (const compared of compareSpend(database.reports, platform, spend, directory)) {
    waiting = waiting.concat(await changesOf(compared));
    while (waiting.length >= changesPerWrite) {
      const changes = waiting.splice(0, changesPerWrite);
      await database.write((transaction) => apply(transaction, changes));
      await sleep(1);
    }
  }
  await database.write((transaction) => apply(transaction, waiting));
}

/** With `replaces`, it saves only if that many stored cents give way. The preview tells how many do. */
export function saveSpend(
  database: Database,
  platform: SpendPlatform,
  lines: SpendLine[],
  { replaces, ...options }: SaveOptions & { replaces?: number } = {},
): Promise<SpendPreview> {
  const spend = packSpend(lines);
  return inSpendTurn(database, async (own) => {
    const preview = await previewSpend(own.reports, platform, spend, options.directory);
    if (replaces === undefined || replaces === preview.replaced.cents)
      await savePackedSpend(own, platform, spend, options);
    return preview;
  });
}
