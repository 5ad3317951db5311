import type { Insertable, InsertQueryBuilder, InsertResult } from "kysely";
import { adDirectory } from "~/domain/ads/ad-directory";
import type { AdDirectory, AdTags } from "~/domain/ads/identity";
import { inChunks } from "~/server/platform/database/in-chunks";
import { lock } from "~/server/platform/database/locks";
import type { Queries, Tables } from "~/server/platform/database/tables";

type Row = Insertable<Tables["ad_tags"]>;

/** Of combinations that only links have given. Anyone can make those up. */
const maxUnconfirmed = 5000;
/** Clearing more than is needed gives a real newcomer the time to gather visitors. */
const keptWhenFull = 4000;

const key = ["campaign", "ad", "campaign_id", "ad_id"] as const;

async function loadDirectory(db: Queries): Promise<AdDirectory> {
  const seen = await db
    .selectFrom("ad_tags")
    .select(["campaign", "ad", "campaign_id as campaignId", "ad_id as adId"])
    .select(["visitors", "confirmation"])
    .orderBy("id")
    .execute();
  return adDirectory(seen);
}

const loaded = new WeakMap<Queries, { version: string; directory: AdDirectory }>();
const pinned = new WeakMap<Queries, AdDirectory>();

/** It is worked out again only after a change. */
export async function readAdDirectory(db: Queries): Promise<AdDirectory> {
  return pinned.get(db) ?? readLatest(db);
}

/** A handle for one report. Its many queries then name each ad alike, and look for changes once. */
export async function pinAdDirectory(db: Queries): Promise<Queries> {
  const handle = db.withoutPlugins();
  pinned.set(handle, await readAdDirectory(db));
  return handle;
}

async function readLatest(db: Queries): Promise<AdDirectory> {
  const totals = await db
    .selectFrom("ad_tags")
    .select(({ fn }) => [
      fn.countAll().as("count"),
      fn.max("id").as("newest"),
      fn.sum("visitors").as("visitors"),
      fn.max("confirmation").as("confirmation"),
    ])
    .executeTakeFirstOrThrow();
  const [version, kept] = [JSON.stringify(totals), loaded.get(db)];
  if (kept?.version === version) return kept.directory;
  const directory = await loadDirectory(db);
  loaded.set(db, { version, directory });
  return directory;
}

/** One row for each combination that names anything, with its visitors added up. */
function distinctRows(seen: readonly (AdTags & { visitors?: number })[]): Row[] {
  const rows = new Map<string, Row>();
  for (const { campaign, ad, campaignId, adId, visitors = 0 } of seen) {
    if (!(campaign || ad || campaignId || adId)) continue;
    const tags = JSON.stringify([campaign, ad, campaignId, adId]);
    const sum = visitors + (rows.get(tags)?.visitors ?? 0);
    rows.set(tags, { campaign, ad, campaign_id: campaignId, ad_id: adId, visitors: sum });
  }
  return [...rows.values()];
}

function upsert(db: Queries, rows: Row[]): InsertQueryBuilder<Tables, "ad_tags", InsertResult> {
  return db
    .insertInto("ad_tags")
    .values(rows)
    .onConflict((conflict) =>
      conflict.columns(key).doUpdateSet((row) => ({
        visitors: row("ad_tags.visitors", "+", row.ref("excluded.visitors")),
        confirmation: row.fn.coalesce("excluded.confirmation", "ad_tags.confirmation"),
      })),
    );
}

/** Records tags from the operator's own spend. The last name given for an id is the one shown. */
export async function noteAds(transaction: Queries, tags: readonly AdTags[]): Promise<void> {
  await lock(transaction, "ad tags");
  const { latest } = await transaction
    .selectFrom("ad_tags")
    .select((row) => row.fn.max("confirmation").as("latest"))
    .executeTakeFirstOrThrow();
  const rows = distinctRows(tags).map((row, index) => ({
    ...row,
    confirmation: (latest ?? 0) + 1 + index,
  }));
  for (const chunk of inChunks(rows, 16)) await upsert(transaction, chunk).execute();
}

async function dropSmallest(transaction: Queries): Promise<void> {
  const unconfirmed = transaction.selectFrom("ad_tags").where("confirmation", "is", null);
  const { count } = await unconfirmed
    .select((row) => row.fn.countAll<number>().as("count"))
    .executeTakeFirstOrThrow();
  if (count <= maxUnconfirmed) return;
  const smallest = unconfirmed
    .select("id")
    .orderBy("visitors")
    .orderBy("id", "desc")
    .limit(count - keptWhenFull)
    .forUpdate()
    .skipLocked();
  await transaction.deleteFrom("ad_tags").where("id", "in", smallest).execute();
}

/** Records tags that links came with, and how many more visitors each has brought. */
export async function noteTraffic(
  transaction: Queries,
  seen: readonly (AdTags & { visitors?: number })[],
): Promise<void> {
  const rows = distinctRows(seen);
  if (rows.length === 0) return;
  await lock(transaction, "ad tags");
  for (const chunk of inChunks(rows, 16)) await upsert(transaction, chunk).execute();
  await dropSmallest(transaction);
}

/**
 * Records the tags of one visitor's click. Everyone from one ad shares its row, so while that is busy
 * the visitor goes uncounted rather than waits. The count only ranks combinations.
 */
export async function noteClick(transaction: Queries, tags: AdTags): Promise<void> {
  const [row] = distinctRows([{ ...tags, visitors: 1 }]);
  if (!row) return;
  const known = transaction
    .selectFrom("ad_tags")
    .select("id")
    .where((stored) => stored.and(key.map((column) => stored(column, "=", row[column]))));
  if (await known.executeTakeFirst()) {
    await transaction
      .updateTable("ad_tags")
      .set((stored) => ({ visitors: stored("visitors", "+", 1) }))
      .where("id", "in", known.forUpdate().skipLocked())
      .execute();
  } else {
    await upsert(transaction, [row]).execute();
    await dropSmallest(transaction);
  }
}
