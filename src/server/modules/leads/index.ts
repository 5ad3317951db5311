export { filledFieldNames, filledFieldsOf, phoneOf } from "./filled-fields";
export {
  type LeadSearch,
  type LeadStatus,
  leadStatuses,
  matchingSubmissions,
  peopleIn,
} from "./find-leads";
export {
  countHeld,
  findHeld,
  type HeldLead,
  listHeld,
  type Release,
  releaseHeld,
  releaseThese,
  type Waitlister,
} from "./held-leads";
export type { IncomingLead, IntakeStep } from "./intake/intake-step";
export { createLeadIntake, type IntakeResult, type LeadIntake } from "./intake/lead-intake";
export { contactOf, latestLeadOf } from "./latest-lead";
export { answersOf } from "./lead-answers";
export { asCsv, asJsonLines, type Rows } from "./lead-formats";
export { leadRoutes } from "./lead-routes";
export {
  fixedColumns,
  type LeadColumns,
  leadColumns,
  leadRows,
  leadRowsOf,
  peoplePerRead,
} from "./lead-rows";
export { seenVariantsOf } from "./lead-variants";
export { type Leads, type ListedLead, listLeads } from "./list-leads";
export { optInConfirmedAt } from "./mail-columns";
export { hasOptIn, optInOf, readWithdrawals, withdrawAgain, withdrawOptIn } from "./opt-in";
export { type Sender, senderOf } from "./sender";
export { awaitsReview, isTrusted } from "./trusted";
