import { findPlan } from "~/domain/catalogue/market-plans";
import { splitLink } from "~/domain/settings/link";
import type { Settings } from "~/domain/settings/schema";
import { marketOf, type PageData, planAt } from "~/domain/site/page";
import type { PageEntry } from "~/domain/site/page-entry";
import type { Problem, Refuse } from "./refuse";

interface Targets {
  /** A page that is switched off exists too. */
  exists(path: string): boolean;
  thanksForPurchase(path: string): boolean;
  settings: Settings;
}

function problemWithTarget(path: string, page: PageData, targets: Targets): Problem | undefined {
  const plan = planAt(path);
  if (plan === undefined) {
    if (targets.thanksForPurchase(path)) {
      return {
        nl: `${path} bedankt voor een aankoop, en deze bezoeker heeft nog niets gekocht. Kies een andere pagina, of een betaalpagina.`,
        en: `${path} gives thanks for a purchase, and this visitor has not bought anything yet. Choose another page, or a checkout.`,
      };
    }
    if (targets.exists(path)) return undefined;
    return {
      nl: `Er is geen pagina ${path}. Kies een pagina, of de betaalpagina van een abonnement, zoals /go/trial.`,
      en: `There is no page ${path}. Choose a page, or the checkout of a plan, such as /go/trial.`,
    };
  }
  const market = marketOf(page);
  if (findPlan(targets.settings, market, plan)) return undefined;
  return {
    nl: `Er is geen abonnement "${plan}" in de markt ${market}.`,
    en: `There is no plan "${plan}" in the ${market} market.`,
  };
}

const toItself = {
  nl: "Het formulier kan niet naar zijn eigen pagina leiden.",
  en: "The form cannot lead to its own page.",
};

/** Refuses a form or a button that leads to a page or a plan that the site does not have. */
export function checkLinks(
  page: PageData,
  entry: PageEntry,
  targets: Targets,
  refuse: Refuse,
): void {
  const next = entry.next && page.form?.next?.path;
  const problem = next && (next === page.path ? toItself : problemWithTarget(next, page, targets));
  if (problem) refuse(["next"], problem);
  for (const [index, { link }] of (entry.sections ?? []).entries()) {
    // What is no link at all has been refused with the section's options.
    if (typeof link !== "string" || !/^\/(?![/\\])/.test(link.trim())) continue;
    const missing = problemWithTarget(splitLink(link.trim()).path, page, targets);
    if (missing) refuse(["sections", index, "link"], missing);
  }
}
