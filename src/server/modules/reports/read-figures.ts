import type { Filter } from "~/domain/reports/filter";
import { type Figures, type FilterChoices, noFigures, sumFigures } from "~/domain/reports/reports";
import type { Site } from "~/domain/site/site";
import { addDays, earlier } from "~/domain/time/calendar";
import type { Queries } from "~/server/platform/database/tables";
import { type CountFilter, readCounts, readTraffic } from "./read-counts";
import { type Money, type MoneyGrouping, readMoney } from "./read-money";

export function byValue(one: Figures, other: Figures): number {
  return other.revenue - one.revenue || other.leads - one.leads || other.visitors - one.visitors;
}

/** Unlike visitors, payments can be added up, so this one query serves every grouping but days. */
export function readMoneyByDimension(
  db: Queries,
  site: Site,
  filter: Filter,
): Promise<Money<Exclude<MoneyGrouping, "day">>[]> {
  return readMoney(db, site, filter, ["source", "campaign", "ad", "page"]);
}

/**
 * The five figures for each group that has any, the most valuable first. Among thousands of groups
 * it reads the largest, the campaigns that brought money, and those in `kept`.
 */
export async function readFigures<By extends MoneyGrouping = never>(
  db: Queries,
  site: Site,
  filter: CountFilter,
  by: readonly By[] = [],
  knownMoney?: Money<NoInfer<By>>[],
  kept: string[] = [],
): Promise<(Record<By, string> & Figures)[]> {
  const money = knownMoney ?? (await readMoney(db, site, filter, by));
  const paying = money.flatMap((row) => ("campaign" in row ? [String(row.campaign)] : []));
  const traffic = await readTraffic(db, filter, by, [...new Set([...kept, ...paying])]);
  const groups = new Map<string, Record<By, string> & Figures>();
  function add(group: Record<By, string>, figures: Partial<Figures>): void {
    const names = Object.fromEntries(by.map((key) => [key, group[key]])) as Record<By, string>;
    const key = JSON.stringify(names);
    groups.set(key, {
      ...names,
      ...sumFigures([groups.get(key) ?? noFigures, { ...noFigures, ...figures }]),
    });
  }
  for (const row of [...traffic, ...money]) add(row, row);
  return [...groups.values()].sort(byValue);
}

const maxChoices = 200;

/** Every page, and the busiest campaigns and ads of a period's last month, to suggest as filters. */
export async function readFilterChoices(
  db: Queries,
  site: Site,
  filter: Filter,
  today: string,
): Promise<FilterChoices> {
  const to = earlier(filter.to, today);
  async function namesOf(key: "campaign" | "ad"): Promise<string[]> {
    const rows = await readCounts(db, ["visit", "lead"], { from: addDays(to, -30), to }, [key]);
    return rows
      .map((row) => row[key])
      .filter(Boolean)
      .slice(0, maxChoices)
      .sort();
  }
  return {
    campaign: await namesOf("campaign"),
    ad: await namesOf("ad"),
    page: site.allPages.map(({ path }) => path),
  };
}
