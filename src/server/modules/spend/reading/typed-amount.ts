import type { SpendProblem } from "~/domain/reports/spend";
import { readCents } from "./amounts";
import { orProblem } from "./refusal";

/** The cents in an amount of euros, written the Dutch or the English way. */
export function readTypedAmount(text: string): number | SpendProblem {
  return orProblem(() => readCents({ value: text.trim() }));
}
