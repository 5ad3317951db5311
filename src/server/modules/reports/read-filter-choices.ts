import { namesIn } from "~/domain/ads/ad-directory";
import { nameKey } from "~/domain/ads/identity";
import type { Filter } from "~/domain/reports/filter";
import { mergeGroups } from "~/domain/reports/groups";
import type { FilterChoices } from "~/domain/reports/reports";
import type { Site } from "~/domain/site/site";
import { namedTags, pinAdDirectory, readAdDirectory, selectTags } from "~/server/modules/ads";
import type { Queries } from "~/server/platform/database/tables";
import { readCounts } from "./read-counts";

const maxChoices = 200;

/** The first of each spelling, in the order of the alphabet. */
function distinctNames(names: string[]): string[] {
  const first = new Map<string, string>();
  for (const name of names) if (name && !first.has(nameKey(name))) first.set(nameKey(name), name);
  return [...first.values()].slice(0, maxChoices).sort(new Intl.Collator("nl").compare);
}

/** Every page, and the period's campaigns and ads: those with spend, then the busiest. */
export async function readFilterChoices(
  source: Queries,
  site: Site,
  filter: Filter,
): Promise<FilterChoices> {
  const { from, to, campaign } = filter;
  const db = await pinAdDirectory(source);
  const directory = await readAdDirectory(db);
  const levels = ["campaign", "ad"] as const;
  const paidFor = await db
    .selectFrom("ad_spend")
    .select(selectTags(namedTags))
    .distinct()
    .where("day", ">=", from)
    .where("day", "<=", to)
    .execute();
  const rows = [
    ...mergeGroups(directory, paidFor, levels, []),
    ...(await readCounts(db, ["visit", "lead"], { from, to }, levels)),
  ];
  const chosen = namesIn(directory, filter);
  const within = rows.filter(
    (row) => !campaign || nameKey(row.campaign) === nameKey(chosen.campaign ?? ""),
  );
  return {
    campaign: distinctNames(rows.map((row) => row.campaign)),
    ad: distinctNames(within.map((row) => row.ad)),
    page: site.allPages.map(({ path }) => path),
    chosen,
  };
}
