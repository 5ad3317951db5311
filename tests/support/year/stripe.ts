import { stripeEvent } from "../payment-events";

/** What Stripe sends about one checkout. Times are in seconds. */
export function atStripe({ id, email, reference, currency, isTest, isYearly, tax }) {
  const customer = `cus_${id}`;
  const subscription = `sub_${id}`;
  const automatic_tax = { enabled: tax !== undefined };
  const event = (type, object, at) => ({
    ...stripeEvent(type, { livemode: !isTest, currency, ...object }, at),
    livemode: !isTest,
  });
  const charge = (paidAt) => ({
    charge: `ch_${id}_${paidAt}`,
    payment_intent: `pi_${id}_${paidAt}`,
  });
  const session = (at, cents, fields) =>
    event(
      "checkout.session.completed",
      {
        id: `cs_${id}`,
        client_reference_id: reference,
        customer_details: { email },
        payment_link: "plink_funnel",
        payment_status: "paid",
        amount_total: cents,
        automatic_tax,
        total_details: { amount_tax: tax ?? 0 },
        ...fields,
      },
      at,
    );
  const line = (amount, start, end, proration) => ({
    amount,
    period: { start, end },
    parent: { type: "subscription_item_details", subscription_item_details: { proration } },
  });
  const invoice = (at, billing_reason) => ({
    id: `in_${id}_${at}`,
    billing_reason,
    created: at,
    customer,
    customer_email: email,
    automatic_tax,
    parent: { type: "subscription_details", subscription_details: { subscription } },
  });
  const state = (type, at, status, { from, until, price, trialEnd }, fields = {}) => {
    const recurring = { interval: isYearly ? "year" : "month", interval_count: 1 };
    const item = {
      current_period_start: from,
      current_period_end: until,
      quantity: 1,
      price: { id: `price_${price}`, unit_amount: price, currency, recurring },
    };
    const object = {
      id: subscription,
      customer,
      status,
      trial_end: trialEnd ?? null,
      cancel_at_period_end: false,
      items: { data: [item] },
      ...fields,
    };
    return event(`customer.subscription.${type}`, object, at);
  };

  function bill(period, { isFirst, isTrial = false, proration = 0 }) {
    const { from, until } = period;
    const price = isTrial ? 0 : period.price;
    const total = price + proration;
    const paid = {
      ...invoice(from, isFirst ? "subscription_create" : "subscription_cycle"),
      total,
      amount_paid: total,
      total_taxes: tax === undefined ? [] : [{ amount: tax, tax_behavior: "inclusive" }],
      status_transitions: { paid_at: from },
      lines: {
        data: [
          proration && line(proration, period.changedAt, from, true),
          line(price, from, until, false),
        ].filter(Boolean),
      },
    };
    const payment = { type: "payment_intent", payment_intent: charge(from).payment_intent };
    const started = { mode: "subscription", customer, subscription, invoice: paid.id };
    return [
      isFirst && session(from, total, { ...started, payment_intent: null }),
      state(isFirst ? "created" : "updated", from, isTrial ? "trialing" : "active", period),
      event("invoice.paid", paid, from),
      !isTrial && event("invoice_payment.paid", { invoice: paid.id, payment }, from),
    ];
  }

  return {
    bill,
    sell: (at, cents) => [
      session(at, cents, { mode: "payment", payment_intent: charge(at).payment_intent }),
    ],
    change: (at, period) => [state("updated", at, "active", period)],
    cancel: (at, period, status) => [
      state("updated", at, status, period, { cancel_at_period_end: true, cancel_at: period.until }),
    ],
    end: (at, period) => [state("deleted", at, "canceled", period, { ended_at: at })],
    decline: (at, period) => [
      state("updated", at, "past_due", period),
      event("invoice.payment_failed", invoice(at, "subscription_cycle"), at),
    ],
    refund(paidAt, paid, at, amount, failedAt) {
      const { charge: chargeId, payment_intent } = charge(paidAt);
      const refunded = { id: chargeId, payment_intent, customer, created: paidAt, amount: paid };
      const failed = { id: `re_${id}`, ...charge(paidAt), created: at, amount, status: "failed" };
      return [
        event("charge.refunded", { ...refunded, amount_refunded: amount }, at),
        failedAt && event("refund.failed", failed, failedAt),
        failedAt && event("refund.updated", failed, failedAt),
      ];
    },
    dispute(paidAt, amount, at, status, closedAt) {
      const dispute = { id: `dp_${id}`, ...charge(paidAt), amount, created: at };
      return [
        event("charge.dispute.created", { ...dispute, status: "needs_response" }, at),
        event("charge.dispute.closed", { ...dispute, status }, closedAt),
      ];
    },
  };
}
