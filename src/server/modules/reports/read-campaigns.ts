import { type AdTags, noTags } from "~/domain/ads/identity";
import { type AdFact, type AdGroup, groupFacts } from "~/domain/cohorts/ad-groups";
import { type Appraisal, appraise } from "~/domain/cohorts/appraisal";
import type { CampaignReport, CampaignRow, CampaignTable } from "~/domain/cohorts/campaign-report";
import { type Investment, mergeInvestments } from "~/domain/cohorts/investment";
import { paybackCurve } from "~/domain/cohorts/payback";
import { graceDays } from "~/domain/cohorts/verdict";
import type { Filter } from "~/domain/reports/filter";
import type { Site } from "~/domain/site/site";
import { addDays } from "~/domain/time/calendar";
import { pinAdDirectory, readAdDirectory } from "~/server/modules/ads";
import { readSpendByAd, readSpendByDay } from "~/server/modules/spend";
import type { Queries } from "~/server/platform/database/tables";
import { readCohorts } from "./read-cohorts";
import { type CountFilter, readCounts, readTraffic, readTrafficSum } from "./read-counts";
import { readForeignRevenue } from "./read-money";

const maxRows = 100;

/** Money comes first, because visitors and leads under an invented name cost nothing to make. */
function bySize(one: CampaignRow, other: CampaignRow): number {
  const money = ({ paid, onSpend }: CampaignRow): number => Math.abs(paid) + (onSpend?.spend ?? 0);
  const people = ({ customers, runningTrials }: CampaignRow): number => customers + runningTrials;
  const traffic = ({ visitors, leads }: CampaignRow): number => visitors + leads;
  return money(other) - money(one) || people(other) - people(one) || traffic(other) - traffic(one);
}

/** Lists the largest groups and adds up the rest, with the traffic of those that were never read. */
async function tableOf(
  groups: AdGroup[],
  judge: (investment: Investment) => Appraisal,
  readAllTraffic: () => Promise<Record<"visitors" | "leads", number>>,
): Promise<CampaignTable> {
  const ranked = groups.map((group) => ({ ...group, ...judge(group.investment) })).sort(bySize);
  const rows = ranked.slice(0, maxRows).map(({ investment: _, ...row }) => row);
  if (ranked.length <= maxRows) return { rows };
  const all = await readAllTraffic();
  const unlisted = (key: "visitors" | "leads"): number =>
    rows.reduce((left, row) => left - row[key], all[key]);
  const rest = mergeInvestments(ranked.slice(maxRows).map(({ investment }) => investment));
  return {
    rows,
    rest: { ...judge(rest), visitors: unlisted("visitors"), leads: unlisted("leads") },
  };
}

/** Sets the people whom each campaign and ad brought in the period against what it cost. */
export async function readCampaigns(
  source: Queries,
  site: Site,
  filter: Filter,
  today: string,
): Promise<CampaignReport> {
  const db = await pinAdDirectory(source);
  const directory = await readAdDirectory(db);
  const named = (tags: AdTags): AdFact => ({
    campaign: directory.campaignOf(tags),
    ad: directory.adOf(tags),
  });
  const [{ parts, assumptions }, spend, spendByDay, foreign] = await Promise.all([
    readCohorts(db, site, directory, filter, today),
    readSpendByAd(db, filter, addDays(today, -graceDays)),
    readSpendByDay(db, filter),
    readForeignRevenue(db, site, filter, "cohort_day"),
  ]);
  const money: AdFact[] = [
    ...parts.map((part) => ({ ...named(part), part })),
    ...spend.map((line) => ({ ...named(line), spend: line })),
  ];
  const withMoney = [...new Set(money.map(({ campaign }) => campaign.key))];

  // Cost per lead needs the leads by source, since spend buys only those of its own platform.
  const bySource = ["campaign", "ad", "source"] as const;
  const leads = await readCounts(db, ["lead"], { ...filter, campaigns: withMoney }, bySource);
  const leadFacts = leads.map(
    (row): AdFact => ({
      campaign: { key: row.campaignKey, name: row.campaign },
      ad: { key: row.adKey, name: row.ad },
      part: { source: row.source, leads: row.count },
    }),
  );

  const judge = (investment: Investment): Appraisal => appraise(investment, assumptions);
  async function readLevel(level: "campaign" | "ad"): Promise<[AdGroup[], CampaignTable]> {
    const within: CountFilter = { ...filter, hasAd: level === "ad" };
    const by = level === "ad" ? (["campaign", "ad"] as const) : (["campaign"] as const);
    const traffic = (await readTraffic(db, within, by, withMoney)).map(
      ({ visitors, leads, ...tags }): AdFact => ({
        ...named({ ...noTags, ...tags }),
        visitors,
        leads,
      }),
    );
    const groups = groupFacts([...money, ...leadFacts, ...traffic], level);
    return [groups, await tableOf(groups, judge, () => readTrafficSum(db, within, by))];
  }
  const [[groups, campaigns], [, ads]] = await Promise.all([
    readLevel("campaign"),
    readLevel("ad"),
  ]);

  const whole = mergeInvestments(groups.map(({ investment }) => investment));
  return {
    total: judge(whole),
    curve: paybackCurve(whole.cohort.payments, spendByDay, today),
    churn: assumptions.churn,
    campaigns,
    ads,
    foreign,
  };
}
