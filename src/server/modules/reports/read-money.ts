import { type RawBuilder, sql } from "kysely";
import type { AdDirectory } from "~/domain/ads/identity";
import type { Filter } from "~/domain/reports/filter";
import { type TaggedGroup, tagsToGroupBy } from "~/domain/reports/groups";
import type { ForeignRevenue } from "~/domain/reports/reports";
import type { Site } from "~/domain/site/site";
import { lastTouchTags, matchesAds, readAdDirectory } from "~/server/modules/ads";
import { total } from "~/server/modules/payments";
import type { Queries } from "~/server/platform/database/tables";

/** A payment belongs to the last touch before its checkout, and to the page where that landed. */
const columns = {
  day: sql<string>`day`,
  source: sql<string>`coalesce(last_source, 'unattributed')`,
  ...lastTouchTags,
  page: sql<string>`coalesce(last_landing_page, '')`,
};

export type MoneyGrouping = Exclude<keyof typeof columns, "campaignId" | "adId">;
export type Money<By extends MoneyGrouping> = TaggedGroup<By> &
  Record<"trials" | "sales" | "revenue", number>;

const net = sql<number>`case kind when 'refund' then -cents when 'trial' then 0 else cents end`;
const inEuros = sql<boolean>`coalesce(currency, 'EUR') = 'EUR'`;

function matching(site: Site, directory: AdDirectory, filter: Filter): RawBuilder<boolean> {
  const pages = site.allPages
    .filter(({ language }) => language === filter.language)
    .map(({ path }) => path);
  const conditions = [
    sql`day >= ${filter.from} and day <= ${filter.to} and kind != 'unpaid'`,
    matchesAds(directory, filter, lastTouchTags),
    ...(["source", "page"] as const)
      .filter((key) => filter[key] !== undefined)
      .map((key) => sql`${columns[key]} = ${filter[key]}`),
    ...(filter.language ? [sql`last_landing_page in (${sql.join([null, ...pages])})`] : []),
  ];
  return sql<boolean>`${sql.join(conditions, sql` and `)}`;
}

/** Trials, first payments, and euro revenue in cents with refunds taken off on their own day. */
export async function readMoney<By extends MoneyGrouping = never>(
  db: Queries,
  site: Site,
  filter: Filter,
  by: readonly By[] = [],
): Promise<Money<By>[]> {
  const grouped = [...new Set([...by, ...tagsToGroupBy(by)])];
  const rows: object[] = await db
    .selectFrom("payments")
    .select([
      ...grouped.map((key) => columns[key].as<string>(key)),
      total("1", "trial").as("trials"),
      total("1", "first_payment").as("sales"),
      sql<number>`coalesce(sum(case when ${inEuros} then ${net} end), 0)`.as("revenue"),
    ])
    .where(matching(site, await readAdDirectory(db), filter))
    .$if(by.length > 0, (query) => query.groupBy(grouped.map((key) => columns[key])))
    .execute();
  return rows as Money<By>[];
}

/** Currencies are never added up, so these stand beside the euros. */
export async function readForeignRevenue(
  db: Queries,
  site: Site,
  filter: Filter,
): Promise<ForeignRevenue[]> {
  const currency = sql<string>`currency`;
  return db
    .selectFrom("payments")
    .select([currency.as("currency"), sql<number>`sum(${net})`.as("cents")])
    .where(matching(site, await readAdDirectory(db), filter))
    .where(sql<boolean>`not (${inEuros})`)
    .groupBy(currency)
    .orderBy(currency)
    .execute();
}
