import { type AdDirectory, type AdTags, nameKey, noTags } from "~/domain/ads/identity";

type Level = "campaign" | "ad";

/** A row as the database groups it: one for each way in which a campaign or ad was tagged. */
export type TaggedGroup<By extends string> = Record<By, string> & Partial<AdTags>;

/** `campaign` and `ad` hold the name to show, and `campaignKey` and `adKey` the identity. */
export type Group<By extends string> = Record<By | `${Extract<By, Level>}Key`, string>;

/** The tags that tell these groups apart. An ad's name has a meaning only within its campaign. */
export function tagsToGroupBy(by: readonly string[]): (keyof AdTags)[] {
  if (by.includes("ad")) return ["campaign", "campaignId", "ad", "adId"];
  return by.includes("campaign") ? ["campaign", "campaignId"] : [];
}

/** Adds up the rows of each group, with one group for a campaign or ad however it was tagged. */
export function mergeGroups<By extends string, Sum extends string>(
  directory: AdDirectory,
  rows: readonly (TaggedGroup<By> & Partial<Record<NoInfer<Sum>, number>>)[],
  by: readonly By[],
  sums: readonly Sum[],
): (Group<By> & Record<Sum, number>)[] {
  const groups = new Map<string, { names: object; totals: Record<string, number> }>();
  for (const row of rows) {
    const names: Record<string, string> = {};
    const keys = by.map((column: string & By) => {
      names[column] = row[column];
      if (column !== "campaign" && column !== "ad") return row[column];
      const tags = { ...noTags, ...row };
      const { key, name } = column === "ad" ? directory.adOf(tags) : directory.campaignOf(tags);
      Object.assign(names, { [column]: name, [`${column}Key`]: key });
      return key;
    });
    const group = groups.get(keys.join("\n")) ?? { names, totals: {} };
    groups.set(keys.join("\n"), group);
    for (const sum of sums) group.totals[sum] = (group.totals[sum] ?? 0) + (row[sum] ?? 0);
  }
  return [...groups.values()].map(
    ({ names, totals }) => ({ ...names, ...totals }) as Group<By> & Record<Sum, number>,
  );
}

/** The filter that selects this row alone: its name where that is enough, as it reads better. */
export function filterOn(row: Partial<Group<Level>>): Record<Level, string | null> {
  const value = (name: string = "", key: string = ""): string | null =>
    (key === nameKey(name) ? name : key) || null;
  return { campaign: value(row.campaign, row.campaignKey), ad: value(row.ad, row.adKey) };
}
