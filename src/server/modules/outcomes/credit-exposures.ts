import type { Run } from "~/domain/experiments/run";
import { originOf } from "~/domain/payments/ties";
import { factOf, type PaymentRow } from "~/server/modules/payments";
import type { VisitorHistory } from "./read-visitors";
import { type ExposureRow, readForms, uncounted } from "./shown-forms";

const signs: Partial<Record<PaymentRow["kind"], number>> = {
  first_payment: 1,
  renewal: 1,
  refund: -1,
  dispute: -1,
};

/** The funnel's own payments whose sale began at or after a moment, with their renewals and refunds. */
function paymentsSince({ payments, clicks }: VisitorHistory, since: number): PaymentRow[] {
  const own = payments.filter(({ scope }) => scope === "funnel");
  return own.filter((row) => {
    const related = own.filter(({ provider }) => provider === row.provider);
    const { key } = originOf(factOf(row), related.map(factOf));
    const origin = related.find((one) => one.key === key) ?? row;
    // A subscription whose start we never heard of, or a refund of such a payment, is from before.
    const opens =
      origin.kind === "trial" ||
      origin.kind === "first_payment" ||
      (origin.kind === "unpaid" && !origin.is_cycle);
    // The provider's clock has whole seconds and may run behind, but no sale precedes its click.
    const click = clicks.find(({ id }) => id === origin.reference);
    return opens && Math.max(origin.created_at + 999, click?.created_at ?? 0) >= since;
  });
}

function euroCentsOf({ kind, cents, currency }: PaymentRow): number {
  return (currency ?? "EUR") === "EUR" ? (signs[kind] ?? 0) * cents : 0;
}

/**
 * A visitor's exposures as they should be counted. In each run the first holds all that they did
 * from then on, and those in their other browsers hold nothing.
 */
export function creditExposures(history: VisitorHistory, runs: Run[]): ExposureRow[] {
  const { exposures, runsOf } = readForms(history, runs);
  exposures.sort((a, b) => a.created_at - b.created_at || (a.session_id < b.session_id ? -1 : 1));

  return exposures.map((row) => {
    const run = runs.find(({ id }) => id === row.run_id);
    const isFirst = row === exposures.find(({ run_id }) => run_id === row.run_id);
    if (!run || !isFirst) return { ...row, ...uncounted };

    const since = row.created_at;
    const isOtherRun = (other: Run): boolean =>
      other !== run && other.experiment === run.experiment;
    const signedUp = history.signups.some(
      (signup) => signup.created_at >= since && !runsOf.get(signup)?.some(isOtherRun),
    );
    // Retention removes old clicks, so one that was counted stays counted.
    const clicked =
      history.clicks.some(({ created_at }) => created_at >= since) ||
      exposures.some(({ run_id, checkouts }) => run_id === run.id && checkouts > 0);
    const payments = paymentsSince(history, since);
    return {
      ...row,
      counted_for: row.variant,
      leads: Number(signedUp),
      checkouts: Number(clicked),
      trials: Number(payments.some(({ kind }) => kind === "trial")),
      sales: Number(payments.some(({ kind }) => kind === "first_payment")),
      revenue: payments.reduce((sum, payment) => sum + euroCentsOf(payment), 0),
    };
  });
}
