import { type RawBuilder, sql } from "kysely";
import { type Group, mergeGroups } from "~/domain/reports/groups";
import type { Settings } from "~/domain/settings/schema";
import { readAdDirectory, selectTags, type TagColumns } from "~/server/modules/ads";
import type { Queries } from "~/server/platform/database/tables";
import { isCounted, netCents, netCentsWithoutVat, total } from "./amounts";

const released = [
  "trials",
  "sales",
  "renewals",
  "paid_cents",
  "refunded_cents",
  "net_cents",
] as const;
const added = ["disputes", "disputed_cents", "vat_cents", "net_ex_vat_cents"] as const;
const sums = [...released, ...added];
const groupedBy = ["source", "campaign", "ad", "currency"] as const;

const identities = ["campaign_key", "ad_key", "campaign_id", "ad_id"] as const;

export const revenueColumns = [...groupedBy, ...sums, ...identities] as const;

export type RevenueRow = Record<(typeof revenueColumns)[number], string | number | null>;

type Totals = Group<(typeof groupedBy)[number]> & Record<(typeof sums)[number], number>;

function byNetThenName(one: Totals, other: Totals): number {
  const differing = [...groupedBy, "campaignKey", "adKey"] as const;
  const name = differing.find((column) => one[column] !== other[column]) ?? "source";
  return other.net_cents - one.net_cents || (one[name] < other[name] ? -1 : 1);
}

/** The platform's id, for an identity that rests on one. */
function idIn(key: string): string | null {
  return /^id_(.+)/.exec(key)?.[1] ?? null;
}

function rowOf({
  source,
  campaign,
  ad,
  currency,
  campaignKey,
  adKey,
  ...totals
}: Totals): RevenueRow {
  return {
    source: source || "unattributed",
    campaign: campaign || null,
    ad: ad || null,
    currency: currency || null,
    ...totals,
    campaign_key: campaignKey || null,
    ad_key: adKey || null,
    campaign_id: idIn(campaignKey),
    ad_id: idIn(adKey),
  };
}

/** Revenue by the first or last touch before the checkout. Currencies are never added up. */
export async function revenueByAd(
  db: Queries,
  touch: "first" | "last",
  settings: Pick<Settings, "markets">,
): Promise<RevenueRow[]> {
  const touched = (name: string): RawBuilder<string> =>
    sql`coalesce(${sql.ref(`${touch}_${name}`)}, '')`;
  const tags: TagColumns = {
    campaign: touched("utm_campaign"),
    ad: touched("utm_content"),
    campaignId: touched("utm_id"),
    adId: touched("ad_id"),
  };
  const source = touched("source");
  const withoutVat = netCentsWithoutVat(settings);
  const rows = await db
    .selectFrom("payments")
    .select([
      source.as("source"),
      ...selectTags(tags),
      sql<string>`coalesce(currency, '')`.as("currency"),
      total("1", "trial").as("trials"),
      total("1", "first_payment").as("sales"),
      total("1", "renewal").as("renewals"),
      total("cents", "first_payment", "renewal").as("paid_cents"),
      total("cents", "refund").as("refunded_cents"),
      sql<number>`sum(${netCents})`.as("net_cents"),
      total("1", "dispute").as("disputes"),
      total("cents", "dispute").as("disputed_cents"),
      sql<number>`sum(${netCents} - ${withoutVat})`.as("vat_cents"),
      sql<number>`sum(${withoutVat})`.as("net_ex_vat_cents"),
    ])
    .where(isCounted)
    .groupBy([source, ...Object.values(tags), "payments.currency"])
    .execute();
  return mergeGroups(await readAdDirectory(db), rows, groupedBy, sums)
    .sort(byNetThenName)
    .map(rowOf);
}

/** A trial is no purchase, and a renewal takes no new spot. */
export async function purchasesIn(db: Queries, month: string): Promise<number> {
  const { purchases } = await db
    .selectFrom("payments")
    .select((row) => row.fn.countAll<number>().as("purchases"))
    .where("day", ">=", `${month}-01`)
    .where("day", "<=", `${month}-31`)
    .where(isCounted)
    .where("kind", "=", "first_payment")
    .executeTakeFirstOrThrow();
  return purchases;
}
