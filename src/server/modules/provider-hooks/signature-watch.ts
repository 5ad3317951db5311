import type { PaymentProvider } from "~/domain/payments/payments";
import { removeProblem } from "~/server/modules/problems";
import type { Services } from "~/server/platform/services";

/** Providers retry for days, so a secret that has really changed still shows after this. */
const provenForMs = 60 * 60 * 1000;

const signatureHeaders: Record<PaymentProvider, string> = {
  stripe: "stripe-signature",
  whop: "webhook-signature",
};

export interface SignatureWatch {
  refused(provider: PaymentProvider, headers: Record<string, string>): void;
  accepted(provider: PaymentProvider): Promise<void>;
}

/** Tells the operator of a wrong secret. Anyone can send a wrong signature, so a right one outweighs it. */
export function watchSignatures({
  database,
  problems,
}: Pick<Services, "database" | "problems">): SignatureWatch {
  const provenUntil: Record<PaymentProvider, number> = { stripe: 0, whop: 0 };
  return {
    refused(provider, headers): void {
      if (headers[signatureHeaders[provider]] && performance.now() >= provenUntil[provider])
        problems.report(`${provider}Refused`);
    },
    async accepted(provider): Promise<void> {
      provenUntil[provider] = performance.now() + provenForMs;
      // A database that cannot write is reported when the event itself fails to be stored.
      await database
        .write((transaction) => removeProblem(transaction, `${provider}Refused`))
        .catch(() => undefined);
    },
  };
}
