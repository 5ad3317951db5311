import { whopEvent } from "../payment-events";

const iso = (seconds: number) => new Date(seconds * 1000).toISOString();

/** What Whop sends about one checkout. Its amounts are in euros. */
export function atWhop({ id, email, currency, tax }) {
  const buyer = {
    user: { id: `user_${email.split("@")[0]}`, email },
    plan: { id: "plan_funnel" },
    product: { id: "prod_funnel" },
  };
  const payment = (at, cents, billing_reason) =>
    whopEvent(
      "payment.succeeded",
      {
        id: `pay_${id}_${at}`,
        ...buyer,
        membership: { id: `mem_${id}` },
        billing_reason,
        currency,
        total: cents / 100,
        tax_amount: tax === undefined ? null : tax / 100,
        tax_behavior: tax === undefined ? null : "inclusive",
        created_at: iso(at),
        paid_at: iso(at),
      },
      at,
    );
  const state = (type, at, status, period, cancel_at_period_end = false) =>
    whopEvent(
      `membership.${type}`,
      {
        id: `mem_${id}`,
        ...buyer,
        status,
        currency,
        cancel_at_period_end,
        renewal_period_start: period ? iso(period.from) : null,
        renewal_period_end: period ? iso(period.until) : null,
        created_at: iso(period?.startedAt ?? at),
        updated_at: iso(at),
      },
      at,
    );
  const reversal = (type, paidAt, cents, openedAt, status, at) =>
    whopEvent(
      type,
      {
        id: `${type.split(".")[0]}_${id}`,
        payment: { id: `pay_${id}_${paidAt}` },
        amount: cents / 100,
        currency,
        status,
        created_at: iso(openedAt),
      },
      at,
    );

  return {
    bill: (period, { isFirst, isTrial = false }) => [
      isFirst && state("activated", period.from, isTrial ? "trialing" : "active", period),
      !isTrial &&
        payment(period.from, period.price, isFirst ? "subscription_create" : "subscription_cycle"),
    ],
    sell: (at, cents) => [
      payment(at, cents, "one_time"),
      state("activated", at, "completed", null),
    ],
    cancel: (at, period, status) => [
      state("cancel_at_period_end_changed", at, status, period, true),
    ],
    end: (at, period) => [state("deactivated", at, "canceled", period, true)],
    refund: (paidAt, _paid, at, cents) => [
      reversal("refund.created", paidAt, cents, at, "succeeded", at),
    ],
    dispute: (paidAt, cents, at, status, closedAt) => [
      reversal("dispute.created", paidAt, cents, at, "needs_response", at),
      reversal("dispute.updated", paidAt, cents, at, status, closedAt),
    ],
  };
}
