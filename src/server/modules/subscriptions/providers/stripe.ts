import * as v from "valibot";
import type { Report } from "~/domain/subscriptions/facts";
import { fromFailedInvoice, fromPaidInvoice } from "./stripe-invoice";
import { fromSubscription } from "./stripe-subscription";

const envelope = v.object({ created: v.number(), data: v.object({ object: v.unknown() }) });

const readers = new Map([
  ["customer.subscription.created", fromSubscription],
  ["customer.subscription.updated", fromSubscription],
  ["customer.subscription.deleted", fromSubscription],
  ["customer.subscription.paused", fromSubscription],
  ["customer.subscription.resumed", fromSubscription],
  ["invoice.paid", fromPaidInvoice],
  ["invoice.payment_failed", fromFailedInvoice],
]);

export function readStripe(body: unknown): Report | null {
  const { type: event } = v.parse(v.object({ type: v.string() }), body);
  const reader = readers.get(event);
  if (!reader) return null;
  const { created, data } = v.parse(envelope, body);
  const read = reader(data.object, created * 1000);
  return read && { event, ...read };
}
