import type { PaymentProvider } from "~/domain/payments/payments";
import type { Report } from "~/domain/subscriptions/facts";
import { readStripe } from "./providers/stripe";
import { readWhop } from "./providers/whop";

/** Null for an event that says nothing about a subscription. Throws a `ValiError` for a wrong shape. */
export function readReport(provider: PaymentProvider, event: unknown): Report | null {
  return { stripe: readStripe, whop: readWhop }[provider](event);
}
