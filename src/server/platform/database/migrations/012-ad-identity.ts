import { type Kysely, sql } from "kysely";
import type { Engine } from "~/server/platform/database/engine";
import type { Queries } from "~/server/platform/database/tables";
import { uncountDoubleVisitors } from "./012-double-visitors";
import { cleanStoredTags, meant } from "./012-stored-tags";
import { builders, fromZero, required, type Table } from "./schema-parts";

const tags = ["campaign", "ad", "campaign_id", "ad_id"];
const countedBefore = ["metric", "day", "source", "campaign", "ad", "page", "language", "answer"];
const countKey = [...countedBefore, "campaign_id", "ad_id"];

function withTexts(table: Table, names: string[]): Table {
  return names.reduce((built, name) => built.addColumn(name, "text", required), table);
}

async function addIdColumns(db: Kysely<unknown>): Promise<void> {
  for (const id of ["utm_id", "ad_id"]) {
    await db.schema.alterTable("events").addColumn(id, "text").execute();
    for (const table of ["submissions", "checkout_clicks", "payments"]) {
      await db.schema.alterTable(table).addColumn(`first_${id}`, "text").execute();
      await db.schema.alterTable(table).addColumn(`last_${id}`, "text").execute();
    }
  }
  for (const id of ["campaign_id", "ad_id"]) {
    await db.schema
      .alterTable("ad_spend")
      .addColumn(id, "text", (column) => column.notNull().defaultTo(""))
      .execute();
  }
}

/** The ids join the primary key, which SQLite cannot change in place. */
async function rebuildCounts(db: Kysely<unknown>, engine: Engine): Promise<void> {
  await db.schema.alterTable("daily_counts").renameTo("daily_counts_before").execute();
  await withTexts(builders(db).table("daily_counts"), countKey)
    .addColumn("firsts", "bigint", required)
    .addColumn("count", "integer", required)
    .addPrimaryKeyConstraint("daily_counts_key", [...countKey, "firsts"])
    .modifyEnd(engine.storedByKey)
    .execute();
  const others = sql`metric, day, source, page, language, answer, firsts`;
  await sql`insert into daily_counts (${others}, campaign, ad, campaign_id, ad_id, count)
    select ${others}, campaign, ad, '', '', sum(count) from (
      select ${others}, count, ${meant("campaign")} as campaign, ${meant("ad")} as ad
      from daily_counts_before where count > 0
    ) as cleaned
    group by ${others}, campaign, ad`.execute(db);
  await db.schema.dropTable("daily_counts_before").execute();
}

async function createDirectory(db: Kysely<unknown>, { serialKey }: Engine): Promise<void> {
  const { table, index } = builders(db);
  await withTexts(table("ad_tags").addColumn("id", ...serialKey), tags)
    .addColumn("visitors", "bigint", fromZero)
    .addColumn("confirmation", "bigint")
    .execute();
  await index("once", "ad_tags", tags).unique().execute();
  await index("by_confirmation", "ad_tags", ["confirmation"]).execute();

  const touches = ["submissions", "checkout_clicks", "payments"].map(
    (
      from,
    ) => sql`select distinct coalesce(last_utm_campaign, ''), coalesce(last_utm_content, ''), 0, 0
      from ${sql.table(from)}`,
  );
  // The busiest spelling comes first, and so names its campaign unless spend does.
  await sql`insert into ad_tags (campaign, ad, campaign_id, ad_id, visitors, confirmation)
    select campaign, ad, '', '', sum(visitors), nullif(max(has_spend), 0) from (
      select campaign, ad, case when metric in ('visit', 'lead') then count else 0 end as visitors, 0 as has_spend
        from daily_counts
      union all select distinct campaign, ad, 0, 1 from ad_spend
      union all ${sql.join(touches, sql` union all `)}
    ) as seen
    where campaign != '' or ad != ''
    group by campaign, ad
    order by sum(visitors) desc, campaign, ad`.execute(db);
}

export async function up(db: Kysely<unknown>, engine: Engine): Promise<void> {
  await addIdColumns(db);
  await uncountDoubleVisitors(db as Queries);
  await cleanStoredTags(db, () => rebuildCounts(db, engine));
  await createDirectory(db, engine);
}
