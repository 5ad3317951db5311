import { createHmac, timingSafeEqual } from "node:crypto";
import * as v from "valibot";
import type { PaymentFact } from "~/domain/payments/payments";
import { asTrial, currency, noTies, optionalText, type Provider } from "./provider";

const toleranceSeconds = 300;

const cents = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const withEmail = v.nullish(v.object({ email: optionalText }));

const envelope = v.object({ created: v.number(), data: v.object({ object: v.unknown() }) });

const sessionSchema = v.object({
  id: v.string(),
  payment_status: v.string(),
  amount_total: v.nullish(cents, 0),
  currency: v.nullish(currency, null),
  client_reference_id: optionalText,
  customer: optionalText,
  customer_details: withEmail,
  customer_email: optionalText,
  subscription: optionalText,
  invoice: optionalText,
  payment_intent: optionalText,
});

const invoiceSchema = v.object({
  id: v.string(),
  amount_paid: cents,
  currency,
  billing_reason: optionalText,
  customer: optionalText,
  customer_email: optionalText,
  parent: v.nullish(
    v.object({ subscription_details: v.nullish(v.object({ subscription: optionalText })) }),
  ),
  // Where older API versions have them.
  subscription: optionalText,
  payment_intent: optionalText,
});

const chargeSchema = v.object({
  id: v.string(),
  amount_refunded: cents,
  currency,
  customer: optionalText,
  payment_intent: optionalText,
  receipt_email: optionalText,
  billing_details: withEmail,
});

function fromSession(object: unknown, at: number): PaymentFact | null {
  const session = v.parse(sessionSchema, object);
  const fact: PaymentFact = {
    // Its invoice reports the same money, and the shared key makes it count once.
    key: session.invoice ?? session.payment_intent ?? session.id,
    nature: "payment",
    cents: session.payment_status === "paid" ? session.amount_total : 0,
    currency: session.currency,
    at,
    isCycle: false,
    reference: session.client_reference_id,
    email: session.customer_details?.email ?? session.customer_email,
    customer: session.customer,
    subscription: session.subscription,
    charge: session.payment_intent,
  };
  return session.amount_total === 0 || session.payment_status === "no_payment_required"
    ? asTrial(fact)
    : fact;
}

function fromInvoice(object: unknown, at: number): PaymentFact | null {
  const invoice = v.parse(invoiceSchema, object);
  const subscription = invoice.parent?.subscription_details?.subscription ?? invoice.subscription;
  // A one-off payment is reported by its session, and any other loose invoice is no sale of ours.
  if (subscription === null && invoice.billing_reason === "manual") return null;
  const isOpening = invoice.billing_reason === "subscription_create";
  const fact: PaymentFact = {
    key: invoice.id,
    nature: "payment",
    cents: invoice.amount_paid,
    currency: invoice.currency,
    at,
    isCycle:
      !isOpening && (subscription !== null || invoice.billing_reason === "subscription_cycle"),
    reference: null,
    email: invoice.customer_email,
    customer: invoice.customer,
    subscription,
    charge: invoice.payment_intent,
  };
  if (fact.cents > 0) return fact;
  return isOpening ? asTrial(fact) : null;
}

function fromRefundedCharge(object: unknown, at: number): PaymentFact {
  const charge = v.parse(chargeSchema, object);
  return {
    ...noTies,
    key: `refund_${charge.id}`,
    nature: "refund",
    cents: charge.amount_refunded,
    currency: charge.currency,
    at,
    email: charge.billing_details?.email ?? charge.receipt_email,
    customer: charge.customer,
    charge: charge.payment_intent,
  };
}

const readers = new Map([
  ["checkout.session.completed", fromSession],
  ["checkout.session.async_payment_succeeded", fromSession],
  ["invoice.paid", fromInvoice],
  ["charge.refunded", fromRefundedCharge],
]);

export const stripe: Provider = {
  isSigned(body, headers, secret): boolean {
    const pairs = (headers["stripe-signature"] ?? "")
      .split(",")
      .map((pair) => pair.trim().split("="));
    const [, time] = pairs.find(([name]) => name === "t") ?? [];
    if (!(Math.abs(Date.now() / 1000 - Number(time)) <= toleranceSeconds)) return false;
    const expected = createHmac("sha256", secret).update(`${time}.${body}`).digest();
    return pairs.some(
      ([name, hex = ""]) =>
        name === "v1" &&
        /^[\da-f]{64}$/.test(hex) &&
        timingSafeEqual(Buffer.from(hex, "hex"), expected),
    );
  },

  read(event): PaymentFact | null {
    const reader = readers.get(v.parse(v.object({ type: v.string() }), event).type);
    if (!reader) return null;
    const { created, data } = v.parse(envelope, event);
    return reader(data.object, created * 1000);
  },
};
