import { Webhook } from "standardwebhooks";
import * as v from "valibot";
import type { PaymentFact } from "~/domain/payments/payments";
import { asTrial, currency, noTies, optionalText, type Provider } from "./provider";

// Whop's shapes depend on the API version that a webhook is pinned to. These read both.

const decimal = v.union([v.number(), v.pipe(v.string(), v.decimal())]);
const money = v.pipe(
  v.union([decimal, v.object({ amount: decimal, currency: v.nullish(currency) })]),
  v.transform((written) => {
    const { amount, currency = null } = typeof written === "object" ? written : { amount: written };
    return { cents: Math.round(Math.abs(Number(amount)) * 100), currency };
  }),
);
const moment = v.nullish(
  v.pipe(
    v.union([v.string(), v.number()]),
    v.transform((time) => (typeof time === "number" ? time * 1000 : Date.parse(time))),
    v.finite(),
  ),
);
const withId = v.nullish(v.object({ id: optionalText }));
const buyer = {
  user: v.nullish(v.object({ id: optionalText, email: optionalText })),
  user_id: optionalText,
  customer_email: optionalText,
};
const buyerSchema = v.object(buyer);

const paymentSchema = v.object({
  ...buyer,
  id: v.string(),
  total: money,
  currency: v.nullish(currency, null),
  paid_at: moment,
  billing_reason: optionalText,
  membership: withId,
  membership_id: optionalText,
});

const refundSchema = v.object({
  id: v.string(),
  status: v.string(),
  amount: money,
  currency: v.nullish(currency, null),
  created_at: moment,
  payment: v.nullish(v.object({ ...buyer, id: optionalText, currency: v.nullish(currency) })),
  payment_id: optionalText,
});

const membershipSchema = v.object({ ...buyer, id: v.string(), status: optionalText });

function whoPaid(
  paid?: v.InferOutput<typeof buyerSchema> | null,
): Pick<PaymentFact, "email" | "customer"> {
  return {
    email: paid?.customer_email ?? paid?.user?.email ?? null,
    customer: paid?.user?.id ?? paid?.user_id ?? null,
  };
}

function fromPayment(data: unknown, at: number): PaymentFact | null {
  const payment = v.parse(paymentSchema, data);
  const fact: PaymentFact = {
    ...whoPaid(payment),
    key: payment.id,
    nature: "payment",
    cents: payment.total.cents,
    currency: payment.total.currency ?? payment.currency,
    at: payment.paid_at ?? at,
    isCycle:
      payment.billing_reason === "subscription_cycle" ||
      payment.billing_reason === "subscription_update",
    reference: null,
    subscription: payment.membership?.id ?? payment.membership_id,
    charge: payment.id,
  };
  if (fact.cents > 0) return fact;
  return payment.billing_reason === "subscription_create" ? asTrial(fact) : null;
}

function fromRefund(data: unknown, at: number): PaymentFact | null {
  const refund = v.parse(refundSchema, data);
  if (refund.status !== "succeeded") return null;
  return {
    ...noTies,
    ...whoPaid(refund.payment),
    key: refund.id,
    nature: "refund",
    cents: refund.amount.cents,
    currency: refund.amount.currency ?? refund.currency ?? refund.payment?.currency ?? null,
    at: refund.created_at ?? at,
    charge: refund.payment?.id ?? refund.payment_id,
  };
}

function fromMembership(data: unknown, at: number): PaymentFact | null {
  const membership = v.parse(membershipSchema, data);
  if (membership.status !== "trialing") return null;
  const { id } = membership;
  return asTrial({
    ...noTies,
    ...whoPaid(membership),
    key: id,
    nature: "trial",
    cents: 0,
    currency: null,
    at,
    subscription: id,
  });
}

const readers = new Map([
  ["payment.succeeded", fromPayment],
  ["refund.created", fromRefund],
  ["refund.updated", fromRefund],
  ["membership.activated", fromMembership],
]);

export const whop: Provider = {
  isSigned(body, headers, secret): boolean {
    try {
      // Unlike other Standard Webhooks senders, Whop signs with the secret's text, prefix and all.
      new Webhook(new TextEncoder().encode(secret), { format: "raw" }).verify(body, headers, {
        jsonParse: false,
      });
      return true;
    } catch {
      return false;
    }
  },

  read(event): PaymentFact | null {
    const reader = readers.get(v.parse(v.object({ type: v.string() }), event).type);
    if (!reader) return null;
    const { timestamp, data } = v.parse(v.object({ timestamp: moment, data: v.unknown() }), event);
    return reader(data, timestamp ?? Date.now());
  },
};
