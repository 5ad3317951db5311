import { decimalsOf } from "~/domain/text/currency";
import type { PaymentProvider } from "./payments";

/** These lost their decimals, but Stripe still writes two. */
const inHundredthsAtStripe = ["ISK", "UGX"];

/** A provider's amount in its currency's minor unit. Whop writes major units, such as 49.5. */
export function minorUnits(
  provider: PaymentProvider,
  amount: number,
  currency: string | null,
): number {
  const code = currency?.toUpperCase() ?? "EUR";
  if (provider === "whop") return Math.round(amount * 10 ** decimalsOf(code));
  return inHundredthsAtStripe.includes(code) ? Math.round(amount / 100) : amount;
}
