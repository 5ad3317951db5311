import type { Identity } from "~/domain/ads/identity";
import { type CohortPart, type Investment, investmentIn, type PlatformSpend } from "./investment";

/** One piece of what is known about a campaign or one of its ads. */
export interface AdFact {
  campaign: Identity;
  ad?: Identity;
  visitors?: number;
  leads?: number;
  part?: CohortPart;
  spend?: PlatformSpend;
}

export interface AdGroup {
  campaign: Identity;
  ad?: Identity;
  visitors: number;
  leads: number;
  investment: Investment;
}

/** One group for each campaign, or for each ad. Facts that name no ad are in no ad's group. */
export function groupFacts(facts: readonly AdFact[], level: "campaign" | "ad"): AdGroup[] {
  const groups = new Map<string, [AdFact, ...AdFact[]]>();
  for (const fact of facts) {
    if (level === "ad" && !fact.ad?.key) continue;
    const key = level === "ad" ? `${fact.campaign.key}\n${fact.ad?.key}` : fact.campaign.key;
    const group = groups.get(key);
    if (group) group.push(fact);
    else groups.set(key, [fact]);
  }
  return [...groups.values()].map((group) => ({
    campaign: group[0].campaign,
    ad: level === "ad" ? group[0].ad : undefined,
    visitors: group.reduce((total, { visitors = 0 }) => total + visitors, 0),
    leads: group.reduce((total, { leads = 0 }) => total + leads, 0),
    investment: investmentIn(
      group.flatMap(({ part }) => part ?? []),
      group.flatMap(({ spend }) => spend ?? []),
    ),
  }));
}
