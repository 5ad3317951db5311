import type { Consent } from "~/domain/visits/consent";
import { forgetAdMatch } from "~/server/modules/conversions";
import type { Queries, SubmissionsTable } from "~/server/platform/database/tables";

export function consentColumns(
  consent: Consent | null | undefined,
): Pick<SubmissionsTable, "ad_consent" | "ad_consent_at"> {
  if (!consent) return { ad_consent: null, ad_consent_at: null };
  return { ad_consent: consent.granted ? "granted" : "refused", ad_consent_at: consent.at };
}

/** Applies a changed choice to the browser's leads and to its conversions that have not left yet. */
export async function recordConsent(
  transaction: Queries,
  sessionId: string,
  consent: Consent,
): Promise<void> {
  await transaction
    .updateTable("submissions")
    .set(consentColumns(consent))
    .where("session_id", "=", sessionId)
    .execute();
  if (!consent.granted) await forgetAdMatch(transaction, sessionId);
}
