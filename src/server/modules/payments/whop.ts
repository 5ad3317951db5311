import { Webhook } from "standardwebhooks";
import * as v from "valibot";
import { minorUnits } from "~/domain/payments/minor-units";
import type { PaymentFact } from "~/domain/payments/payments";
import { isSandboxPlan, linkedPlan, sellerOf } from "~/domain/payments/storefront";
import { asTrial, courseOfDispute, factWith, type Provider, type Reader } from "./provider";
import {
  type buyerSchema,
  membershipSchema,
  moment,
  paymentSchema,
  reversalSchema,
  type saleSchema,
  totalSchema,
} from "./whop-shapes";

type Sale = v.InferOutput<typeof saleSchema>;

function whoPaid(
  paid?: v.InferOutput<typeof buyerSchema> | null,
): Pick<PaymentFact, "email" | "customer"> {
  return {
    email: paid?.customer_email ?? paid?.user?.email ?? null,
    customer: paid?.user?.id ?? paid?.user_id ?? null,
  };
}

const planOf = (sale: Sale): string | null => sale.plan?.id ?? sale.plan_id ?? sale.variant_id;
const productOf = (sale: Sale): string | null => sale.product?.id ?? sale.product_id;

const fromPayment: Reader = (data, at, storefront) => {
  const payment = v.parse(paymentSchema, data);
  // The total leaves out the fees that Whop charges the buyer, which are no revenue.
  const { total } = v.parse(totalSchema, { total: payment.total ?? payment.settlement_amount });
  const currency = total.currency ?? payment.currency ?? payment.settlement_currency;
  const [cents = 0, subtotal, tax] = [total, payment.subtotal, payment.tax_amount].map((money) =>
    money ? minorUnits("whop", money.amount, currency) : undefined,
  );
  const collectsTax = payment.tax_behavior === "inclusive" || payment.tax_behavior === "exclusive";
  const reason = payment.billing_reason;
  const subscription = payment.membership?.id ?? payment.membership_id;
  const isLaterPeriod = reason === "subscription_cycle" || reason === "subscription_update";
  const isOpening = reason === "subscription_create" || reason === "one_time";
  const mayOpen = subscription !== null && !isLaterPeriod && !isOpening;
  const isByHand = reason === "manual" && subscription === null;
  const sale = { amounts: [cents, subtotal], currency, plan: planOf(payment) };
  const fact = factWith({
    ...whoPaid(payment),
    key: payment.id,
    nature: "payment",
    cents,
    taxCents: tax || collectsTax ? (tax ?? null) : null,
    currency,
    at: payment.paid_at ?? at,
    isCycle: isLaterPeriod || mayOpen,
    mayOpen,
    isTest: isSandboxPlan(sale.plan, storefront),
    seller: isByHand ? "by_hand" : sellerOf(sale, storefront),
    product: productOf(payment),
    plan: linkedPlan(sale.plan, storefront),
    subscription,
    charge: payment.id,
  });
  if (cents > 0) return fact;
  return reason === "subscription_create" ? asTrial(fact) : null;
};

const fromMembership: Reader = (data, at, storefront) => {
  const membership = v.parse(membershipSchema, data);
  if (membership.status !== "trialing") return null;
  const { id, currency } = membership;
  return asTrial(
    factWith({
      ...whoPaid(membership),
      key: id,
      nature: "trial",
      currency,
      at,
      seller: sellerOf({ amounts: [], currency, plan: planOf(membership) }, storefront),
      isTest: isSandboxPlan(planOf(membership), storefront),
      product: productOf(membership),
      subscription: id,
    }),
  );
};

/** What a refund and a dispute have in common. */
function readReversal(data: unknown, sentAt: number): { fact: PaymentFact; status: string } {
  const { id, status, amount, payment, ...reversal } = v.parse(reversalSchema, data);
  const currency = amount.currency ?? reversal.currency ?? payment?.currency ?? null;
  const fact = factWith({
    ...whoPaid(payment),
    key: id,
    nature: "refund",
    cents: minorUnits("whop", amount.amount, currency),
    currency,
    at: reversal.created_at ?? sentAt,
    charge: payment?.id ?? reversal.payment_id,
  });
  return { fact, status };
}

const fromRefund: Reader = (data, sentAt) => {
  const { fact, status } = readReversal(data, sentAt);
  const { key: id, at, cents } = fact;
  if (status === "succeeded")
    return factWith({
      ...fact,
      reversal: { steps: [{ at, status: "refunded", cents }], payment: {} },
    });
  if (status !== "failed" && status !== "canceled") return null;
  // Never before the refund itself, whose event may be sent again after the failure.
  const steps = [{ at: Math.max(at, sentAt), status: "failed" as const, cents, id }];
  return factWith({ ...fact, reversal: { steps, payment: {} } });
};

const fromDispute: Reader = (data, at) => {
  const { fact, status } = readReversal(data, at);
  const reversal = courseOfDispute({ status, cents: fact.cents, openedAt: fact.at, at });
  return factWith({ ...fact, nature: "dispute", reversal });
};

const readers = new Map([
  ["payment.succeeded", fromPayment],
  ["membership.activated", fromMembership],
  ["refund.created", fromRefund],
  ["refund.updated", fromRefund],
  ["dispute.created", fromDispute],
  ["dispute.updated", fromDispute],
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

  read(event, storefront): PaymentFact | null {
    const reader = readers.get(v.parse(v.object({ type: v.string() }), event).type);
    if (!reader) return null;
    const { timestamp, data } = v.parse(v.object({ timestamp: moment, data: v.unknown() }), event);
    return reader(data, timestamp ?? Date.now(), storefront);
  },
};
