import type { IntakeStep } from "~/server/modules/leads";
import { keepAdMatch } from "./ad-matches";
import { connectedPlatforms, enqueueConversion } from "./enqueue-conversion";

/** Tells the connected ad platforms of a lead who has consented. */
export const leadConversionStep: IntakeStep = {
  async onStored(lead, { transaction, destinations }): Promise<undefined> {
    const { id, personId, at, sessionId, adMatch: match, email, name } = lead;
    const isNoNewLead = lead.flag === "trap" || lead.flag === "stranger";
    if (!match || isNoNewLead || connectedPlatforms(destinations).length === 0) return;
    // They may pay later through a link in an e-mail, without passing here again.
    await keepAdMatch(transaction, sessionId, { ...match, ip: undefined });
    const conversion = { id, kind: "lead" as const, at, sessionId, match, email, name };
    const heldFor = lead.flag ? id : null;
    await enqueueConversion(transaction, conversion, { personId, heldFor }, destinations);
  },
};
