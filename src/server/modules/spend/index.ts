export { previewSpend } from "./preview-spend";
export { dividesSpend, listSpend, readSpend, type SpendTotal } from "./read-spend";
export { readTypedAmount } from "./reading/amounts";
export { readSpendFile } from "./reading/read-spend-file";
export { removeSpend, saveSpend } from "./save-spend";
export { nameKey } from "./spend-days";
