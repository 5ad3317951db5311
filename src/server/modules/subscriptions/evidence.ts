import { hash } from "node:crypto";
import type { Insertable } from "kysely";
import type { PaymentProvider } from "~/domain/payments/payments";
import type { Evidence, Receipt, Report } from "~/domain/subscriptions/facts";
import type { Queries, Stored, Tables } from "~/server/platform/database/tables";

export interface SubscriptionId {
  provider: PaymentProvider;
  subscription: string;
}

const receiptColumns = [
  "id",
  "provider",
  "subscription",
  "key",
  "nature",
  "cents",
  "currency",
  "plan",
  "scope",
  "created_at",
] as const;
export type ReceiptRow = Pick<Stored<"payments">, (typeof receiptColumns)[number]>;

/** All that is stored about one subscription. */
export interface Dossier extends SubscriptionId {
  /** Its trial and the payments that came in, oldest first. */
  receipts: ReceiptRow[];
  evidence: Evidence[];
}

export function keyOf({ provider, subscription }: Pick<ReceiptRow, keyof SubscriptionId>): string {
  return `${provider}_${subscription}`;
}

/** The subscriptions that these payments belong to, each once. */
export function subscriptionsOf(
  rows: readonly Pick<ReceiptRow, keyof SubscriptionId>[],
): SubscriptionId[] {
  const ids = rows.flatMap(({ provider, subscription }) =>
    subscription === null ? [] : { provider, subscription },
  );
  return [...new Map(ids.map((id) => [keyOf(id), id])).values()];
}

export function factRow(
  provider: PaymentProvider,
  { event, subscription, fact }: Report,
  receivedAt: number,
): Insertable<Tables["subscription_facts"]> {
  const json = JSON.stringify(fact);
  return {
    subscription_key: keyOf({ provider, subscription }),
    digest: hash("sha256", `${event} ${json}`, "base64url").slice(0, 22),
    event,
    received_at: receivedAt,
    fact: json,
  };
}

function receiptOf({ nature, created_at: at, key, cents, plan }: ReceiptRow): Receipt {
  return { type: nature === "trial" ? "trial" : "payment", at, key, cents, plan };
}

/** Leaves out a subscription without a trial or a payment, which cannot be told to be the funnel's. */
export async function readDossiers(
  db: Queries,
  ids: readonly SubscriptionId[],
): Promise<Dossier[]> {
  if (ids.length === 0) return [];
  const dossiers = new Map(
    ids.map((id): [string, Dossier] => [keyOf(id), { ...id, receipts: [], evidence: [] }]),
  );
  const payments = await db
    .selectFrom("payments")
    .select(receiptColumns)
    .where(
      "subscription",
      "in",
      ids.map(({ subscription }) => subscription),
    )
    .orderBy("created_at")
    .orderBy("key")
    .execute();
  for (const row of payments) {
    if (row.nature !== "trial" && !(row.nature === "payment" && row.cents > 0)) continue;
    dossiers.get(keyOf(row))?.receipts.push(row);
    dossiers.get(keyOf(row))?.evidence.push(receiptOf(row));
  }
  const facts = await db
    .selectFrom("subscription_facts")
    .select(["subscription_key", "fact"])
    .where("subscription_key", "in", [...dossiers.keys()])
    .execute();
  for (const { subscription_key, fact } of facts) {
    dossiers.get(subscription_key)?.evidence.push(JSON.parse(fact));
  }
  return [...dossiers.values()].filter(({ receipts }) => receipts.length > 0);
}
