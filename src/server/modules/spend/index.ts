import type { SpendFile, SpendHints, SpendProblem } from "~/domain/reports/spend";

export { previewSpend } from "./preview-spend";
export {
  type DaySpend,
  dividesSpend,
  listSpend,
  readSpend,
  readSpendByDay,
  type SpendTotal,
} from "./read-spend";
export { readTypedAmount } from "./reading/amounts";
export { removeSpend, saveSpend } from "./save-spend";
export { nameKey } from "./spend-days";

/** The reader loads on first use, because the tables that detect an encoding take a megabyte. */
export async function readSpendFile(
  bytes: Uint8Array,
  hints: SpendHints,
): Promise<SpendFile | SpendProblem> {
  return (await import("./reading/read-spend-file")).readSpendFile(bytes, hints);
}
