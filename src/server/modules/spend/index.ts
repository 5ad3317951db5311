export { finishImport, readImport, startImport } from "./import-spend";
export { packSpend } from "./packed-spend";
export {
  closeImport,
  discardOldImports,
  findImport,
  listImports,
  type PendingImport,
} from "./pending-imports";
export { previewSpend, type SpendPreview, visitedFinder } from "./preview-spend";
export { dividesSpend, readSpendByAd, readSpendByDay } from "./read-spend";
export { readTypedAmount } from "./reading/amounts";
export { campaignProblem } from "./reading/campaign-name";
export type { SpendFile, SpendReading } from "./reading/read-spend-file";
export {
  listSpend,
  type RecordedCampaign,
  type RecordedSpend,
  readRecorded,
  removeSpend,
  type SpendSelection,
} from "./recorded-spend";
export { saveSpend } from "./save-spend";
