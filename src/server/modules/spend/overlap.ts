import { setImmediate as nextTurn } from "node:timers/promises";
import { type AdDirectory, type AdTags, nameKey } from "~/domain/ads/identity";
import { inChunks } from "~/server/platform/database/in-chunks";
import type { PackedAd } from "./packed-spend";

/**
 * What a day's new figures mean for a stored one. It is `unmatched` if they do not name it, though
 * it may be one of them under an earlier name, and `apart` if the platform's ids rule that out.
 */
export type Overlap = "replaced" | "unmatched" | "apart";

type OverlapFinder = (stored: AdTags, spent: Map<PackedAd, number>) => Overlap;

function withKeys({ campaign, ad, campaignId, adId }: AdTags): AdTags {
  return { campaign: nameKey(campaign), ad: nameKey(ad), campaignId, adId };
}

function isWholeCampaign({ ad, adId }: AdTags): boolean {
  return !ad && !adId;
}

/** Ids decide where both have them. A campaign's total and its ads' figures are the same money. */
function isSameMoney(one: AdTags, other: AdTags): boolean {
  if (one.adId && other.adId) return one.adId === other.adId;
  const isSameCampaign =
    one.campaignId && other.campaignId
      ? one.campaignId === other.campaignId
      : one.campaign === other.campaign;
  return isSameCampaign && (isWholeCampaign(one) || isWholeCampaign(other) || one.ad === other.ad);
}

/** Whether the dashboard shows both as the same money, whatever they were called at the time. */
function isShownAsOne({ campaignOf, adOf }: AdDirectory, one: AdTags, other: AdTags): boolean {
  if (campaignOf(one).key !== campaignOf(other).key) return false;
  return isWholeCampaign(one) || isWholeCampaign(other) || adOf(one).key === adOf(other).key;
}

/** A typed amount has no ids and no question about other names, so it needs the `directory`. */
export async function overlapFinder(
  ads: PackedAd[],
  directory?: AdDirectory,
): Promise<OverlapFinder> {
  type Candidate = { ad: PackedAd; keys: AdTags };
  const byLabel = new Map<string, Candidate[]>();
  for (const some of inChunks(ads, 500)) {
    for (const ad of some) {
      const keys = withKeys(ad);
      const labels = ["any", `id ${keys.adId}`, `name ${keys.ad}`];
      for (const label of labels) {
        if (!byLabel.has(label)) byLabel.set(label, []);
        byLabel.get(label)?.push({ ad, keys });
      }
    }
    await nextTurn();
  }

  // The same ads come back every day.
  const successors = new Map<string, PackedAd[]>();
  function successorsOf(stored: AdTags): PackedAd[] {
    const asked = [stored.campaign, stored.ad, stored.campaignId, stored.adId].join("\n");
    const known = successors.get(asked);
    if (known) return known;
    const keys = withKeys(stored);
    const labels = isWholeCampaign(keys)
      ? ["any"]
      : [`name ${keys.ad}`, "name ", keys.adId && `id ${keys.adId}`];
    const found = labels
      .flatMap((label) => byLabel.get(label)?.filter((one) => isSameMoney(keys, one.keys)) ?? [])
      .map(({ ad }) => ad);
    if (directory) found.push(...ads.filter((ad) => isShownAsOne(directory, stored, ad)));
    successors.set(asked, found);
    return found;
  }

  const hasAdIds = ads.every(({ adId }) => adId);
  const campaignIds = new Set(ads.map(({ campaignId }) => campaignId));
  return (stored, spent) => {
    if (successorsOf(stored).some((ad) => spent.has(ad))) return "replaced";
    const isOtherCampaign =
      stored.campaignId && !campaignIds.has("") && !campaignIds.has(stored.campaignId);
    return (stored.adId && hasAdIds) || isOtherCampaign ? "apart" : "unmatched";
  };
}
