import { type Insertable, sql } from "kysely";
import type { Settings } from "~/domain/settings/schema";
import { type History, historyOf, type Phase } from "~/domain/subscriptions/history";
import { isOneOff } from "~/domain/subscriptions/one-off";
import { dayOf, spansOf } from "~/domain/subscriptions/spans";
import { amsterdamDay } from "~/domain/time/amsterdam-time";
import { inChunks } from "~/server/platform/database/in-chunks";
import type { Queries, Tables } from "~/server/platform/database/tables";
import { type Dossier, keyOf, readDossiers, type SubscriptionId } from "./evidence";

export interface Settled extends Dossier {
  /** Null for a one-off purchase. */
  history: History | null;
}

function withHistory(dossier: Dossier, settings: Settings): Settled {
  const isSubscription = dossier.provider === "stripe" || !isOneOff(dossier.evidence, settings);
  return { ...dossier, history: isSubscription ? historyOf(dossier.evidence) : null };
}

function paymentId({ receipts }: Dossier, paymentKey?: string | null): number {
  return (receipts.find(({ key }) => key === paymentKey) ?? receipts[0])?.id ?? 0;
}

function stateRow(settled: Settled): Insertable<Tables["subscriptions"]> {
  const { history, receipts } = settled;
  const last: Phase | undefined = history?.phases.at(-1);
  const end = history?.expiry ?? last;
  return {
    subscription_key: keyOf(settled),
    payment_id: paymentId(settled, last?.paymentKey),
    last_status: last?.status ?? null,
    ends_on: end ? dayOf(end) : "",
    is_inferred: last?.isInferred ? 1 : 0,
    is_one_off: history ? 0 : 1,
    has_paid: receipts.some(({ nature }) => nature === "payment") ? 1 : 0,
    monthly_cents: (last?.paymentKey && last.monthlyCents) || 0,
    trial_on: history?.trial ? amsterdamDay(history.trial.at) : null,
    trial_ends_on: history?.trial ? amsterdamDay(history.trial.endsAt) : null,
  };
}

function spanRows(settled: Settled): Insertable<Tables["subscription_spans"]>[] {
  return (settled.history ? spansOf(settled.history) : []).map((span, number) => ({
    subscription_key: keyOf(settled),
    number,
    payment_id: paymentId(settled, span.paymentKey),
    from_day: span.from,
    until_day: span.until,
    since_day: span.since,
    is_last: span.isLast ? 1 : 0,
    monthly_cents: span.monthlyCents,
  }));
}

/**
 * Works subscriptions out again from their facts and payments, and stores what reports read. With
 * `isOldNews`, one that was not stored yet counts as announced in the state that it has now.
 */
export async function settle(
  transaction: Queries,
  ids: readonly SubscriptionId[],
  settings: Settings,
  { isOldNews = false } = {},
): Promise<Settled[]> {
  const all = (await readDossiers(transaction, ids)).map((one) => withHistory(one, settings));
  if (all.length === 0) return all;
  const rows = all.map((settled) => {
    const known = isOldNews && settled.history?.phases.at(-1);
    return { ...stateRow(settled), announced_phase: known ? JSON.stringify(known) : null };
  });
  const replaced = Object.keys(rows[0] ?? {}).filter((name) => name !== "announced_phase");
  for (const chunk of inChunks(rows, 25)) {
    await transaction
      .insertInto("subscriptions")
      .values(chunk)
      .onConflict((conflict) =>
        conflict
          .column("subscription_key")
          .doUpdateSet(
            Object.fromEntries(replaced.map((name) => [name, sql.ref(`excluded.${name}`)])),
          ),
      )
      .execute();
  }
  await transaction
    .deleteFrom("subscription_spans")
    .where("subscription_key", "in", all.map(keyOf))
    .execute();
  for (const chunk of inChunks(all.flatMap(spanRows), 25)) {
    await transaction.insertInto("subscription_spans").values(chunk).execute();
  }
  return all;
}
