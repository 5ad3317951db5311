/**
 * Why a lead is held back until the operator releases it: the hidden field was filled, or it came
 * in a burst from one network address.
 */
export const holdFlags = ["trap", "burst"] as const;
export type HoldFlag = (typeof holdFlags)[number];

/** An entrant's address from another browser is held too, but needs no review: no lead is missing. */
export type SubmissionFlag = HoldFlag | "stranger";

/**
 * Per network address and minute, unless `limits.leadsPerMinute` is set. A mobile carrier puts many
 * visitors behind one address, so a burst is held for review long before it is refused.
 */
export const leadsBeforeHold = 120;
export const leadsBeforeRefusal = 3000;
