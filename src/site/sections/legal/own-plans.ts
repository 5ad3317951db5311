import { plansOf } from "~/domain/catalogue/market-plans";
import { type Interval, isBuiltInPlan } from "~/domain/catalogue/plans";
import { listedOwnPlans } from "~/site/features/pricing/plan-wording";
import type { PageSource } from "~/site/page-source";
import type { LegalBlock, LegalDocumentCopy } from "./legal-document";
import { ownPlanTermsCopy } from "./own-plans.copy";

// The places of these sections in the terms.
const pricesSection = 2;
const durationSection = 4;

/** A plan that is unlisted or has closed may still have members, so its paragraph stays. */
function durations(page: PageSource): string[] {
  const own = plansOf(page.settings, page.market).filter(({ id }) => !isBuiltInPlan(id));
  const has = (...some: Interval[]): boolean => own.some(({ interval }) => some.includes(interval));
  const { week, long, once } = page.copy(ownPlanTermsCopy);
  return [
    has("week") && week,
    has("quarter", "half-year", "year") && long,
    has("once") && once,
  ].filter((paragraph) => paragraph !== false);
}

/** The terms with the prices of the operator's own plans, and with how those renew and end. */
export function termsWithOwnPlans(page: PageSource, terms: LegalDocumentCopy): LegalDocumentCopy {
  const prices = listedOwnPlans(page, page.listPrices()).map(({ line }) => line);
  const withPrices = (block: LegalBlock): LegalBlock =>
    typeof block === "object" && "list" in block ? { list: [...block.list, ...prices] } : block;
  const sections = terms.sections.map(({ heading, blocks }, index) => {
    if (index === pricesSection) return { heading, blocks: blocks.map(withPrices) };
    if (index === durationSection) return { heading, blocks: [...blocks, ...durations(page)] };
    return { heading, blocks };
  });
  return { ...terms, sections };
}
