import type { Period } from "~/domain/reports/filter";
import type { SpendPlatform } from "~/domain/reports/spend";
import { type Buyer, type Cohort, mergeCohorts } from "./cohort";

/** Some of a cohort, who all came from one source. */
export type CohortPart = Partial<Cohort> & { source: string };

/** What was spent on one platform, from the first day with spend to the last. */
export interface PlatformSpend extends Period {
  platform: SpendPlatform;
  cents: number;
  /** The part that is old enough for its customers to have bought. */
  settledCents: number;
}

/** Spend, and the people that it bought. */
export interface Investment {
  spend: PlatformSpend[];
  cohort: Cohort;
  /** Those of its buyers who came before the first day with spend, or after the last. */
  uncovered: Buyer[];
  /** Who came under the same name from a source on which nothing was spent. */
  leftOut: Cohort;
}

/** A source that is not listed says nothing about the platform, so any spend may have bought it. */
const platformOf: Record<string, SpendPlatform | undefined> = {
  facebook: "meta",
  instagram: "meta",
  tiktok: "tiktok",
  google: "google",
  twitter: "twitter",
  mail: "other",
};

/** For one campaign or ad. Without spend, everyone is left out. */
export function investmentIn(parts: readonly CohortPart[], spend: PlatformSpend[]): Investment {
  const platforms = new Set(spend.map(({ platform }) => platform));
  const isBought = ({ source }: CohortPart): boolean => {
    const platform = platformOf[source];
    return platform ? platforms.has(platform) : platforms.size > 0;
  };
  const cohort = mergeCohorts(parts.filter(isBought));
  const days = spend.flatMap(({ from, to }) => [from, to]).sort();
  const [first = "", last = ""] = [days[0], days.at(-1)];
  return {
    spend,
    cohort,
    uncovered: cohort.buyers.filter(({ day }) => day < first || day > last),
    leftOut: mergeCohorts(parts.filter((part) => !isBought(part))),
  };
}

export function mergeInvestments(parts: readonly Investment[]): Investment {
  return {
    spend: parts.flatMap(({ spend }) => spend),
    cohort: mergeCohorts(parts.map(({ cohort }) => cohort)),
    uncovered: parts.flatMap(({ uncovered }) => uncovered),
    leftOut: mergeCohorts(parts.map(({ leftOut }) => leftOut)),
  };
}
