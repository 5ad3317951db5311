import * as v from "valibot";
import { minorUnits } from "~/domain/payments/minor-units";
import { monthsBetween } from "~/domain/subscriptions/billing-period";
import type { Bill, Report } from "~/domain/subscriptions/facts";

const text = v.nullish(v.string());
const details = v.nullish(v.object({ proration: v.nullish(v.boolean()) }));

const lineSchema = v.object({
  amount: v.nullish(v.number(), 0),
  period: v.nullish(v.object({ start: v.number(), end: v.number() })),
  parent: v.nullish(v.object({ type: text, subscription_item_details: details })),
  // Where older API versions have them.
  type: text,
  proration: v.nullish(v.boolean()),
});
type Line = v.InferOutput<typeof lineSchema>;

const invoiceSchema = v.object({
  id: v.string(),
  billing_reason: text,
  currency: v.nullish(v.string(), null),
  total: v.nullish(v.number()),
  amount_paid: v.nullish(v.number(), 0),
  lines: v.nullish(v.object({ data: v.array(lineSchema) })),
  parent: v.nullish(
    v.object({ subscription_details: v.nullish(v.object({ subscription: text })) }),
  ),
  subscription: text,
});
type Invoice = v.InferOutput<typeof invoiceSchema>;

function subscriptionOf({ parent, subscription }: Invoice): string | null | undefined {
  return parent?.subscription_details?.subscription ?? subscription;
}

/** Neither a proration nor a charge that was added once. */
function paysForPeriod({ parent, type, proration }: Line): boolean {
  const isExtra = parent?.type === "invoice_item_details" || type === "invoiceitem";
  return !isExtra && !proration && !parent?.subscription_item_details?.proration;
}

const sum = (lines: Line[]): number => lines.reduce((total, { amount }) => total + amount, 0);

export function fromPaidInvoice(object: unknown, at: number): Omit<Report, "event"> | null {
  const invoice = v.parse(invoiceSchema, object);
  const subscription = subscriptionOf(invoice);
  if (!subscription) return null;
  const lines = invoice.lines?.data ?? [];
  const regular = lines.filter(paysForPeriod);
  const { start, end } = regular[0]?.period ?? {};
  const total = invoice.total ?? invoice.amount_paid;
  const cents = (amount: number): number | null =>
    amount > 0 && amount < Infinity
      ? minorUnits("stripe", Math.round(amount), invoice.currency)
      : null;
  const isTrial = invoice.billing_reason === "subscription_create" && total === 0;
  const fact: Bill = {
    type: "bill",
    at,
    paymentKey: isTrial ? `trial_${subscription}` : invoice.id,
    isProration:
      lines.length > 0 ? regular.length === 0 : invoice.billing_reason === "subscription_update",
    // Discounts and tax are spread over the lines in proportion.
    periodCents: cents((total * sum(regular)) / sum(lines)),
    listCents: cents(sum(regular)),
    months: start && end ? monthsBetween(start * 1000, end * 1000) : null,
    periodStart: start ? start * 1000 : null,
    periodEnd: end ? end * 1000 : null,
  };
  return { subscription, fact };
}

export function fromFailedInvoice(object: unknown, at: number): Omit<Report, "event"> | null {
  const invoice = v.parse(invoiceSchema, object);
  const subscription = subscriptionOf(invoice);
  // A card that is refused at the checkout leaves nothing overdue.
  if (!subscription || invoice.billing_reason === "subscription_create") return null;
  return { subscription, fact: { type: "failure", at, paymentKey: invoice.id } };
}
