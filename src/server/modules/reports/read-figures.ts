import { noTags } from "~/domain/ads/identity";
import { type Group, mergeGroups, type TaggedGroup } from "~/domain/reports/groups";
import { type Figures, figureNames } from "~/domain/reports/reports";
import type { Site } from "~/domain/site/site";
import { readAdDirectory } from "~/server/modules/ads";
import type { Queries } from "~/server/platform/database/tables";
import { type CountFilter, readTraffic } from "./read-counts";
import { type Money, type MoneyGrouping, readMoney } from "./read-money";

function byValue(one: Figures, other: Figures): number {
  return other.revenue - one.revenue || other.leads - one.leads || other.visitors - one.visitors;
}

/**
 * The five figures for each group that has any, the most valuable first. Among thousands of groups
 * it reads the largest, and the campaigns that brought money. A renamed page is one group.
 */
export async function readFigures<By extends MoneyGrouping = never>(
  db: Queries,
  site: Site,
  filter: CountFilter,
  by: readonly By[] = [],
  knownMoney?: Money<NoInfer<By>>[],
): Promise<(Group<By> & Figures)[]> {
  const directory = await readAdDirectory(db);
  const money = knownMoney ?? (await readMoney(db, site, filter, by));
  const paying = money.map((row) => directory.campaignOf({ ...noTags, ...row }).key);
  const traffic = await readTraffic(db, filter, by, [...new Set(paying)]);
  const rows: (TaggedGroup<By> & Partial<Figures>)[] = [...traffic, ...money].map((row) =>
    "page" in row ? { ...row, page: site.presentPath(String(row.page)) } : row,
  );
  return mergeGroups(directory, rows, by, figureNames).sort(byValue);
}
