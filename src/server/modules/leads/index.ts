export { countHeld, listHeld, releaseHeld } from "./held-leads";
export { createLeadIntake, type IntakeResult, type LeadIntake } from "./intake/lead-intake";
export { latestLeadOf } from "./latest-lead";
export { answersOf } from "./lead-answers";
export { asCsv, asJsonLines, type Rows } from "./lead-formats";
export { leadColumns, leadRows } from "./lead-rows";
export { listLeads } from "./list-leads";
export { isTrusted } from "./trusted";
