import type { Filter } from "~/domain/reports/filter";
import {
  type CampaignRow,
  type Campaigns,
  type Figures,
  type MatchedSpend,
  noFigures,
  type SpendSummary,
  sumFigures,
  type Totals,
} from "~/domain/reports/reports";
import type { Site } from "~/domain/site/site";
import { dividesSpend, nameKey, readSpend, type SpendTotal } from "~/server/modules/spend";
import type { Queries } from "~/server/platform/database/tables";
import { type CountFilter, readTraffic, readTrafficSum } from "./read-counts";
import { byValue, readFigures, readMoneyByDimension } from "./read-figures";
import { readForeignRevenue } from "./read-money";

type Named = Pick<CampaignRow, "campaign" | "ad">;

/** Spend goes to the best row of that name, however it is spelt, or else gets a row of its own. */
function withSpend(traffic: (Figures & Named)[], spend: SpendTotal[]): CampaignRow[] {
  const keyOf = ({ campaign, ad }: Named): string => `${nameKey(campaign)}\n${nameKey(ad)}`;
  const rows: CampaignRow[] = traffic.map((row) => ({ ...row, spend: null }));
  const byName = new Map(rows.toReversed().map((row) => [keyOf(row), row]));
  for (const { cents, ...named } of spend) {
    let row = byName.get(keyOf(named));
    if (!row) {
      row = { ...noFigures, ...named, spend: null };
      rows.push(row);
      byName.set(keyOf(named), row);
    }
    row.spend = (row.spend ?? 0) + cents;
  }
  return rows.sort((one, other) => byValue(one, other) || (other.spend ?? 0) - (one.spend ?? 0));
}

function sumSpend(amounts: (number | null)[]): number | null {
  const known = amounts.filter((cents) => cents !== null);
  return known.length > 0 ? known.reduce((sum, cents) => sum + cents) : null;
}

const maxRows = 100;

/** Money comes first, because visitors and leads under an invented name cost nothing to make. */
function bySize(one: CampaignRow, other: CampaignRow): number {
  const money = ({ revenue, spend }: CampaignRow): number => Math.abs(revenue) + (spend ?? 0);
  const traffic = ({ visitors, leads }: CampaignRow): number => visitors + leads;
  return money(other) - money(one) || other.trials - one.trials || traffic(other) - traffic(one);
}

/** Keeps the largest rows in their order, and adds up the rest, also those that were never read. */
async function withRest(
  db: Queries,
  filter: CountFilter,
  by: readonly (keyof Named)[],
  rows: CampaignRow[],
): Promise<[CampaignRow[], Totals | undefined]> {
  if (rows.length <= maxRows) return [rows, undefined];
  const ranked = rows.toSorted(bySize);
  const [largest, rest] = [ranked.slice(0, maxRows), ranked.slice(maxRows)];
  const [all, listed] = [await readTrafficSum(db, filter, by), sumFigures(largest)];
  const other = {
    ...sumFigures(rest),
    visitors: all.visitors - listed.visitors,
    leads: all.leads - listed.leads,
    spend: sumSpend(rest.map(({ spend }) => spend)),
  };
  return [rows.filter((row) => largest.includes(row)), other];
}

export async function readCampaigns(db: Queries, site: Site, filter: Filter): Promise<Campaigns> {
  const [money, spend] = await Promise.all([
    readMoneyByDimension(db, site, filter),
    readSpend(db, filter),
  ]);
  const paidFor = spend.map(({ campaign }) => campaign);
  const ofAds = { ...filter, hasAd: true };
  const [[total = noFigures], perCampaign, perAd, foreign] = await Promise.all([
    readFigures(db, site, filter, [], money),
    readFigures(db, site, filter, ["campaign"], money, paidFor),
    readFigures(db, site, ofAds, ["campaign", "ad"], money, paidFor),
    readForeignRevenue(db, site, filter),
  ]);
  const whole = <Row>(row: Row): Row & { ad: string } => ({ ...row, ad: "" });
  const campaignRows = withSpend(perCampaign.map(whole), spend.map(whole));
  const adRows = withSpend(perAd, spend).filter(({ ad }) => ad !== "");
  const [campaigns, otherCampaigns] = await withRest(db, filter, ["campaign"], campaignRows);
  const [ads, otherAds] = await withRest(db, ofAds, ["campaign", "ad"], adRows);
  return {
    total: { ...total, spend: sumSpend(spend.map(({ cents }) => cents)) },
    campaigns,
    otherCampaigns,
    ads,
    otherAds,
    dividesSpend: dividesSpend(filter),
    foreign,
  };
}

/** Says of each campaign in a spend file whether links carried its name in the file's period. */
export async function matchToTraffic(
  db: Queries,
  campaigns: SpendSummary[],
): Promise<MatchedSpend[]> {
  const days = campaigns.flatMap(({ from, to }) => [from, to]).sort();
  const period = { from: days[0] ?? "", to: days.at(-1) ?? "" };
  const traffic = await readTraffic(
    db,
    period,
    ["campaign"],
    campaigns.map(({ campaign }) => campaign),
  );
  const visited = new Set(traffic.map(({ campaign }) => nameKey(campaign)));
  return campaigns.map((row) => ({ ...row, hasTraffic: visited.has(nameKey(row.campaign)) }));
}
