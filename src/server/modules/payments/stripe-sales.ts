import * as v from "valibot";
import { minorUnits } from "~/domain/payments/minor-units";
import { sellerOf } from "~/domain/payments/storefront";
import { asTrial, currency, factWith, optionalText, type Reader } from "./provider";

export const amount = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
export const withEmail = v.nullish(v.object({ email: optionalText }));

const automaticTax = v.nullish(v.object({ enabled: v.nullish(v.boolean()) }));
const taxes = v.nullish(v.array(v.object({ amount: v.number() })));
const payment = v.nullish(v.object({ payment_intent: optionalText }));

const sessionSchema = v.object({
  id: v.string(),
  payment_status: v.string(),
  amount_total: v.nullish(amount, 0),
  amount_subtotal: v.nullish(amount),
  total_details: v.nullish(v.object({ amount_tax: v.nullish(amount) })),
  automatic_tax: automaticTax,
  currency: v.nullish(currency, null),
  client_reference_id: optionalText,
  customer: optionalText,
  customer_details: withEmail,
  customer_email: optionalText,
  subscription: optionalText,
  invoice: optionalText,
  payment_intent: optionalText,
  payment_link: optionalText,
  success_url: optionalText,
});

const invoiceSchema = v.object({
  id: v.string(),
  amount_paid: amount,
  subtotal: v.nullish(v.number()),
  total: v.nullish(v.number()),
  total_taxes: taxes,
  automatic_tax: automaticTax,
  currency,
  billing_reason: optionalText,
  customer: optionalText,
  customer_email: optionalText,
  parent: v.nullish(
    v.object({ subscription_details: v.nullish(v.object({ subscription: optionalText })) }),
  ),
  payments: v.nullish(v.object({ data: v.array(v.object({ status: optionalText, payment })) })),
  // Where older API versions have them.
  subscription: optionalText,
  payment_intent: optionalText,
  total_tax_amounts: taxes,
  tax: v.nullish(v.number()),
});

const invoicePaymentSchema = v.object({ invoice: v.string(), payment });

export const fromSession: Reader = (object, at, storefront) => {
  const session = v.parse(sessionSchema, object);
  const { amount_total: total, currency, success_url: returnsTo } = session;
  // Stripe also writes a zero for an account that works out no tax.
  const tax = session.total_details?.amount_tax || (session.automatic_tax?.enabled ? 0 : null);
  const fact = factWith({
    // Its invoice reports the same money, and the shared key makes it count once.
    key: session.invoice ?? session.payment_intent ?? session.id,
    nature: "payment",
    cents: session.payment_status === "paid" ? minorUnits("stripe", total, currency) : 0,
    taxCents: tax && minorUnits("stripe", tax, currency),
    currency,
    at,
    seller: sellerOf(
      { amounts: [total, session.amount_subtotal], currency, returnsTo },
      storefront,
    ),
    product: session.payment_link,
    reference: session.client_reference_id,
    email: session.customer_details?.email ?? session.customer_email,
    customer: session.customer,
    subscription: session.subscription,
    charge: session.payment_intent,
  });
  return total === 0 || session.payment_status === "no_payment_required" ? asTrial(fact) : fact;
};

/** A customer's credit can pay part of an invoice, and then pays that part of its tax too. */
function taxPaidOn(invoice: v.InferOutput<typeof invoiceSchema>): number | null {
  const { amount_paid: paid, total, automatic_tax } = invoice;
  const lines = invoice.total_taxes ?? invoice.total_tax_amounts ?? [];
  const listed = lines.length > 0 ? lines.reduce((sum, line) => sum + line.amount, 0) : invoice.tax;
  const tax = listed ?? (automatic_tax?.enabled ? 0 : null);
  return tax && total && total > 0 ? Math.round((tax * paid) / total) : tax;
}

export const fromInvoice: Reader = (object, at, storefront) => {
  const invoice = v.parse(invoiceSchema, object);
  const { amount_paid: paid, billing_reason: reason, currency } = invoice;
  const subscription = invoice.parent?.subscription_details?.subscription ?? invoice.subscription;
  // A one-off checkout's invoice looks the same, until its session claims it.
  const isByHand = subscription === null && !reason?.startsWith("subscription") && reason !== null;
  const isOpening = reason === "subscription_create";
  const tax = taxPaidOn(invoice);
  const listed = invoice.payments?.data.find(({ status }) => (status ?? "paid") === "paid");
  const fact = factWith({
    key: invoice.id,
    nature: "payment",
    cents: minorUnits("stripe", paid, currency),
    taxCents: tax && minorUnits("stripe", tax, currency),
    currency,
    at,
    isCycle: !isOpening && (subscription !== null || reason === "subscription_cycle"),
    seller: isByHand
      ? "by_hand"
      : sellerOf({ amounts: [paid, invoice.subtotal], currency }, storefront),
    // The funnel has no use for the address of someone whom it sold nothing.
    email: isByHand ? null : invoice.customer_email,
    customer: invoice.customer,
    subscription,
    charge: listed?.payment?.payment_intent ?? invoice.payment_intent,
  });
  if (fact.cents > 0) return fact;
  return isOpening ? asTrial(fact) : null;
};

/** The only event that ties an invoice to the payment intent that its refunds and disputes name. */
export const fromInvoicePayment: Reader = (object, at) => {
  const { invoice, payment } = v.parse(invoicePaymentSchema, object);
  const charge = payment?.payment_intent;
  return charge ? factWith({ key: invoice, nature: "payment", at, charge }) : null;
};
