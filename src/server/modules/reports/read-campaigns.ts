import type { Filter } from "~/domain/reports/filter";
import {
  type CampaignRow,
  type Campaigns,
  type Figures,
  type MatchedSpend,
  noFigures,
  type SpendSummary,
} from "~/domain/reports/reports";
import type { Site } from "~/domain/site/site";
import { dividesSpend, nameKey, readSpend, type SpendTotal } from "~/server/modules/spend";
import type { Queries } from "~/server/platform/database/tables";
import { readCounts } from "./read-counts";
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

export async function readCampaigns(db: Queries, site: Site, filter: Filter): Promise<Campaigns> {
  const money = await readMoneyByDimension(db, site, filter);
  const [[total = noFigures], campaigns, ads, spend, foreign] = await Promise.all([
    readFigures(db, site, filter, [], money),
    readFigures(db, site, filter, ["campaign"], money),
    readFigures(db, site, filter, ["campaign", "ad"], money),
    readSpend(db, filter),
    readForeignRevenue(db, site, filter),
  ]);
  const whole = <Row>(row: Row): Row & { ad: string } => ({ ...row, ad: "" });
  const spent = spend.reduce((sum, { cents }) => sum + cents, 0);
  return {
    total: { ...total, spend: spend.length > 0 ? spent : null },
    campaigns: withSpend(campaigns.map(whole), spend.map(whole)),
    ads: withSpend(ads, spend).filter(({ ad }) => ad !== ""),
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
  const traffic = await readCounts(db, ["visit", "lead"], period, ["campaign"]);
  const visited = new Set(traffic.map(({ campaign }) => nameKey(campaign)));
  return campaigns.map((row) => ({ ...row, hasTraffic: visited.has(nameKey(row.campaign)) }));
}
