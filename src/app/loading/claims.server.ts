import { type ClaimView, formatClaim, isShown } from "~/domain/catalogue/claims";
import type { ClaimId } from "~/domain/settings/claims";
import type { PageSource } from "./page-source.server";

/** A claim to draw or set large. Undefined on a live funnel that has no source for it. */
export function loadClaim(page: PageSource, id: ClaimId): ClaimView | undefined {
  const { value, name, source } = page.settings.claims[id];
  if (!isShown(source, page.settings)) return undefined;
  return {
    value,
    name,
    text: formatClaim(id, value, page.language),
    footnote: source === undefined ? undefined : page.footnotes.numberOf(source),
  };
}
