import type { LandingCopy, PerformersCopy } from "~/content/types/landing";
import { fill } from "~/domain/text/copy";
import { formatWholeEuros } from "~/domain/text/format";
import type { LandingView } from "~/pages/landing/landing-view";
import type { Performer } from "~/pages/landing/performers";
import { loadAlert } from "./alert.server";
import { loadClaim } from "./claims.server";
import type { PageSource } from "./page-source.server";
import { loadPricing } from "./pricing.server";
import { loadSpots } from "./spots.server";

const exampleStakeCents = 100_000;

function loadPerformers(page: PageSource, copy: PerformersCopy): Performer[] {
  const euros = (cents: number): string => formatWholeEuros(cents, page.language);
  return (["performer1", "performer2", "performer3"] as const).flatMap((id) => {
    const profit = loadClaim(page, id);
    if (!profit) return [];
    const highlight = fill(copy.highlight, {
      stake: euros(exampleStakeCents),
      outcome: euros(exampleStakeCents * (1 + profit.value / 100)),
    });
    return { ...copy.items[id], id, profit, highlight };
  });
}

/** The figures that the landing pages of all languages draw. */
export function loadLanding(page: PageSource, copy: LandingCopy): LandingView {
  const alert = loadAlert(page);
  const politician = loadClaim(page, "return2024");
  const market = politician && loadClaim(page, "market2024");
  return {
    alert,
    spots: loadSpots(page),
    comparison: politician && market && { politician, market },
    performers: loadPerformers(page, copy.performers),
    pricing: loadPricing(page),
  };
}
