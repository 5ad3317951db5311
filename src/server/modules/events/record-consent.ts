import type { Consent } from "~/domain/visits/consent";
import { forgetAdMatch } from "~/server/modules/conversions";
import { consentColumns } from "~/server/platform/database/attribution-columns";
import type { Queries } from "~/server/platform/database/tables";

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
