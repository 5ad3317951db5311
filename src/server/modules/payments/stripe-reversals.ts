import * as v from "valibot";
import { minorUnits } from "~/domain/payments/minor-units";
import { sellerOf } from "~/domain/payments/storefront";
import { courseOfDispute, currency, factWith, optionalText, type Reader } from "./provider";
import { amount, withEmail } from "./stripe-sales";

const moment = v.optional(
  v.pipe(
    v.number(),
    v.transform((seconds) => seconds * 1000),
  ),
);

const chargeSchema = v.object({
  id: v.string(),
  amount: v.optional(amount),
  amount_refunded: amount,
  currency,
  created: moment,
  customer: optionalText,
  payment_intent: optionalText,
  receipt_email: optionalText,
  billing_details: withEmail,
  // Only in older API versions.
  invoice: optionalText,
});

const refundSchema = v.object({
  id: v.string(),
  amount,
  currency,
  status: optionalText,
  charge: optionalText,
  customer: optionalText,
  payment_intent: optionalText,
});

const disputeSchema = v.object({
  id: v.string(),
  amount,
  currency,
  created: moment,
  status: v.string(),
  payment_intent: optionalText,
  evidence: v.nullish(v.object({ customer_email_address: optionalText })),
  balance_transactions: v.nullish(v.array(v.object({ amount: v.number() })), []),
});

export const fromRefundedCharge: Reader = (object, at) => {
  const charge = v.parse(chargeSchema, object);
  const { currency } = charge;
  const cents = minorUnits("stripe", charge.amount_refunded, currency);
  return factWith({
    key: `refund_${charge.id}`,
    nature: "refund",
    currency,
    at,
    email: charge.billing_details?.email ?? charge.receipt_email,
    customer: charge.customer,
    charge: charge.payment_intent,
    reversal: {
      steps: [{ at, status: "refunded", cents }],
      payment: {
        ...(charge.invoice && { key: charge.invoice }),
        ...(charge.amount && { cents: minorUnits("stripe", charge.amount, currency) }),
        ...(charge.created && { at: charge.created }),
      },
    },
  });
};

/** A refund counts through its charge's total, so all that this event can add is that it failed. */
export const fromRefund: Reader = (object, at) => {
  const { id, status, currency, ...refund } = v.parse(refundSchema, object);
  if (refund.charge === null || (status !== "failed" && status !== "canceled")) return null;
  const cents = minorUnits("stripe", refund.amount, currency);
  return factWith({
    key: `refund_${refund.charge}`,
    nature: "refund",
    currency,
    at,
    customer: refund.customer,
    charge: refund.payment_intent,
    reversal: { steps: [{ at, status: "failed", cents, id }], payment: {} },
  });
};

export const fromDispute: Reader = (object, at, storefront) => {
  const dispute = v.parse(disputeSchema, object);
  const { currency } = dispute;
  const cents = minorUnits("stripe", dispute.amount, currency);
  // Some disputes are prevented by paying the cardholder back.
  const moved = dispute.balance_transactions.reduce((sum, entry) => sum + entry.amount, 0);
  const status = dispute.status === "prevented" && moved < 0 ? "lost" : dispute.status;
  return factWith({
    key: dispute.id,
    nature: "dispute",
    currency,
    at,
    // It names no customer, so its amount may be all there is to go by.
    seller: sellerOf({ amounts: [cents], currency }, storefront),
    email: dispute.evidence?.customer_email_address ?? null,
    charge: dispute.payment_intent,
    reversal: courseOfDispute({ status, cents, openedAt: dispute.created, at }),
  });
};
