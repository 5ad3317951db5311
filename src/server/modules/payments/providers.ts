import type { PaymentProvider } from "~/domain/payments/payments";
import type { Provider } from "./provider";
import { stripe } from "./stripe";
import { whop } from "./whop";

export const providers: Record<PaymentProvider, Provider> = { stripe, whop };
