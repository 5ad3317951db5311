import { compound } from "~/domain/catalogue/price-figures";
import { formatWholeEuros } from "~/domain/text/format";
import type { GrowthPoint } from "~/pages/offers/growth-bars";
import { loadClaim } from "./claims.server";
import type { PageSource } from "./page-source.server";

/** A stake, and what three years at the claimed return made of it. Undefined without a source. */
export function loadGrowth(page: PageSource, stake: number): GrowthPoint[] | undefined {
  const yearly = loadClaim(page, "yearlyReturn");
  if (!yearly) return undefined;
  return [0, 1, 2, 3].map((year) => {
    const cents = compound(stake, yearly.value, year);
    return { year, cents, text: formatWholeEuros(cents, page.language) };
  });
}
