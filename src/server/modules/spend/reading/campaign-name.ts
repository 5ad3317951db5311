import { type AdTags, nameKey } from "~/domain/ads/identity";
import type { SpendProblem } from "~/domain/reports/spend";
import { unfilledMacro } from "~/domain/visits/tag-value";

/** Spend whose campaign has no key would stand on a nameless row, which cannot be removed. */
export function campaignProblem({
  campaign,
  campaignId,
}: Pick<AdTags, "campaign" | "campaignId">): SpendProblem | undefined {
  if (campaignId || nameKey(campaign)) return undefined;
  return unfilledMacro(campaign)
    ? { cause: "campaign_macro", value: campaign }
    : { cause: "campaign_missing" };
}
