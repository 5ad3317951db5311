import { sql } from "kysely";
import { nameKey, noTags } from "~/domain/ads/identity";
import { type DimensionValues, firstSeenMask } from "~/domain/reports/first-seen";
import type { Queries } from "~/server/platform/database/tables";

type Visit = DimensionValues & { session: string; day: string };

async function haveSpellingsMerged(db: Queries): Promise<boolean> {
  const rows = await db.selectFrom("daily_counts").select(["campaign", "ad"]).distinct().execute();
  return (["campaign", "ad"] as const).some((level) => {
    const names = [...new Set(rows.map((row) => row[level]))];
    return new Set(names.map(nameKey)).size < names.length;
  });
}

/** The counted visits of each browser that came with more than one set of tags on a day, in order. */
async function mixedVisits(db: Queries): Promise<Visit[]> {
  const { rows } = await sql<Visit>`
    select session_id as session, day, coalesce(source, 'direct') as source, page, language,
      coalesce(utm_campaign, '') as campaign, coalesce(utm_content, '') as ad
    from events join (select distinct page, language from daily_counts) as pages using (page)
    where is_bot = 0 and type != 'consent'
      and sequence <= (select sequence from count_marks where name = 'events')
      and (session_id, day) in (
        select session_id, day from events group by session_id, day
        having min(coalesce(utm_campaign, '')) != max(coalesce(utm_campaign, ''))
          or min(coalesce(utm_content, '')) != max(coalesce(utm_content, '')))
    group by 1, 2, 3, 4, 5, 6, 7
    order by session_id, day, min(sequence)`.execute(db);
  return rows;
}

async function moveCount(db: Queries, visit: Visit, from: number, to: number): Promise<void> {
  const { day, source, campaign, ad, page, language } = visit;
  const { rows } = await sql`update daily_counts set count = count - 1
    where (metric, day, source, campaign, ad, page, language, firsts)
      = ('visit', ${sql.join([day, source, campaign, ad, page, language, from])}) and count > 0
    returning count`.execute(db);
  if (rows.length === 0 || to === 0) return;
  await sql`insert into daily_counts (metric, answer, day, source, campaign, ad, page, language, firsts, count)
    values ('visit', '', ${sql.join([day, source, campaign, ad, page, language, to])}, 1)
    on conflict (metric, day, source, campaign, ad, page, language, answer, firsts)
    do update set count = daily_counts.count + 1`.execute(db);
}

/** A browser that came through two spellings on one day was counted for each. Now they are one. */
export async function uncountDoubleVisitors(db: Queries): Promise<void> {
  if (!(await haveSpellingsMerged(db))) return;
  const byName = (visit: Visit): Visit & typeof noTags => ({ ...noTags, ...visit });
  // As ids, the spellings are compared letter for letter, the way they were counted.
  const bySpelling = (visit: Visit): Visit & typeof noTags => ({
    ...visit,
    campaignId: `=${visit.campaign}`,
    adId: `=${visit.ad}`,
  });
  let earlier: Visit[] = [];
  for (const visit of await mixedVisits(db)) {
    if (earlier[0]?.session !== visit.session || earlier[0].day !== visit.day) earlier = [];
    if (earlier.length === 100) continue;
    const counted = firstSeenMask(bySpelling(visit), earlier.map(bySpelling));
    const right = firstSeenMask(byName(visit), earlier.map(byName));
    if (counted !== right) await moveCount(db, visit, counted, right);
    earlier.push(visit);
  }
}
