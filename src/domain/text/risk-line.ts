import { claimIds, formatClaim } from "~/domain/catalogue/claims";
import { placeholdersIn } from "./copy";
import { wordingWarnings } from "./typed-figures";

const returnClaims: readonly string[] = claimIds.filter((id) =>
  formatClaim(id, 1, "en").includes("%"),
);

/** Whether a text names a return, by its placeholder or typed out. It then needs the risk line. */
export function quotesReturn(text: string): boolean {
  return (
    placeholdersIn(text).some((name) => returnClaims.includes(name)) ||
    wordingWarnings(text).some(({ kind }) => kind === "return")
  );
}

const loss = /verlie[sz]|kwijt|\blos[est]|perd|perte|verlier|verlust/i;

/** The operator may reword the risk line. Ours follows theirs if that does not speak of losing. */
export function riskLine(theirs: string, ours: string): string {
  return loss.test(theirs) ? theirs : `${theirs} ${ours}`.trim();
}
