import type { Filter } from "~/domain/reports/filter";
import {
  type CampaignRow,
  type Campaigns,
  type Figures,
  noFigures,
} from "~/domain/reports/reports";
import { dividesSpend, readSpend, type Spent } from "~/server/modules/spend/read-spend";
import { nameKey } from "~/server/modules/spend/spend-days";
import type { Queries } from "~/server/platform/database/tables";
import { byWorth, readFigures, readMoneyByPlace } from "./read-figures";
import { readForeignRevenue } from "./read-money";

type Named = Pick<CampaignRow, "campaign" | "ad">;

/** Spend goes to the best row of that name, however it is spelt, or else gets a row of its own. */
function withSpend(traffic: (Figures & Named)[], spend: Spent[]): CampaignRow[] {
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
  return rows.sort((one, other) => byWorth(one, other) || (other.spend ?? 0) - (one.spend ?? 0));
}

export async function readCampaigns(db: Queries, filter: Filter): Promise<Campaigns> {
  const money = await readMoneyByPlace(db, filter);
  const [[total = noFigures], campaigns, ads, spend, foreign] = await Promise.all([
    readFigures(db, filter, [], money),
    readFigures(db, filter, ["campaign"], money),
    readFigures(db, filter, ["campaign", "ad"], money),
    readSpend(db, filter),
    readForeignRevenue(db, filter),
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
