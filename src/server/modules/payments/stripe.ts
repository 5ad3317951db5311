import { createHmac, timingSafeEqual } from "node:crypto";
import * as v from "valibot";
import type { PaymentFact } from "~/domain/payments/payments";
import type { Provider } from "./provider";
import { fromDispute, fromRefund, fromRefundedCharge } from "./stripe-reversals";
import { fromInvoice, fromInvoicePayment, fromSession } from "./stripe-sales";

const toleranceSeconds = 300;

const livemode = v.nullish(v.boolean());
const envelope = v.object({
  created: v.number(),
  livemode,
  data: v.object({ object: v.looseObject({ livemode }) }),
});

const readers = new Map([
  ["checkout.session.completed", fromSession],
  ["checkout.session.async_payment_succeeded", fromSession],
  ["invoice.paid", fromInvoice],
  ["invoice_payment.paid", fromInvoicePayment],
  ["charge.refunded", fromRefundedCharge],
  ["refund.failed", fromRefund],
  ["refund.updated", fromRefund],
  ["charge.refund.updated", fromRefund],
  ["charge.dispute.created", fromDispute],
  ["charge.dispute.updated", fromDispute],
  ["charge.dispute.funds_withdrawn", fromDispute],
  ["charge.dispute.funds_reinstated", fromDispute],
  ["charge.dispute.closed", fromDispute],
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

  read(event, storefront): PaymentFact | null {
    const reader = readers.get(v.parse(v.object({ type: v.string() }), event).type);
    if (!reader) return null;
    const { created, livemode, data } = v.parse(envelope, event);
    const fact = reader(data.object, created * 1000, storefront);
    return fact && { ...fact, isTest: (livemode ?? data.object.livemode) === false };
  },
};
