import type { Filter } from "~/domain/reports/filter";
import { type Figures, type FilterChoices, noFigures, sumFigures } from "~/domain/reports/reports";
import type { Site } from "~/domain/site/site";
import { addDays, earlier } from "~/domain/time/calendar";
import type { Queries } from "~/server/platform/database/tables";
import { readCounts } from "./read-counts";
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

/** The five figures for each group that has any, the most valuable first. */
export async function readFigures<By extends MoneyGrouping = never>(
  db: Queries,
  site: Site,
  filter: Filter,
  by: readonly By[] = [],
  knownMoney?: Money<NoInfer<By>>[],
): Promise<(Record<By, string> & Figures)[]> {
  const [visits, leads, money] = await Promise.all([
    readCounts(db, ["visit"], filter, by),
    readCounts(db, ["lead"], filter, by),
    knownMoney ?? readMoney(db, site, filter, by),
  ]);
  const groups = new Map<string, Record<By, string> & Figures>();
  function add(group: Record<By, string>, figures: Partial<Figures>): void {
    const names = Object.fromEntries(by.map((key) => [key, group[key]])) as Record<By, string>;
    const key = JSON.stringify(names);
    groups.set(key, {
      ...names,
      ...sumFigures([groups.get(key) ?? noFigures, { ...noFigures, ...figures }]),
    });
  }
  for (const row of visits) add(row, { visitors: row.count });
  for (const row of leads) add(row, { leads: row.count });
  for (const row of money) add(row, row);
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
  const rows = await readCounts(db, ["visit", "lead"], { from: addDays(to, -30), to }, [
    "campaign",
    "ad",
  ]);
  const namesOf = (key: "campaign" | "ad"): string[] =>
    [...new Set(rows.map((row) => row[key]).filter(Boolean))].slice(0, maxChoices).sort();
  return {
    campaign: namesOf("campaign"),
    ad: namesOf("ad"),
    page: site.allPages.map(({ path }) => path),
  };
}
