import { findPlan } from "~/domain/catalogue/market-plans";
import type { Settings } from "~/domain/settings/schema";
import { marketOf, type PageData, planAt } from "~/domain/site/page";
import type { Problem } from "./refuse";

/** Why a form cannot lead where it does, if it cannot. A page that is switched off is no mistake. */
export function problemWithNext(
  page: PageData,
  exists: (path: string) => boolean,
  settings: Settings,
): Problem | undefined {
  const { path, form } = page;
  const next = form?.next?.path;
  if (next === undefined) return undefined;
  const plan = planAt(next);
  if (plan !== undefined) {
    const market = marketOf(page);
    if (findPlan(settings, market, plan)) return undefined;
    return {
      nl: `Er is geen abonnement "${plan}" in de markt ${market}.`,
      en: `There is no plan "${plan}" in the ${market} market.`,
    };
  }
  if (next === path) {
    return {
      nl: "Het formulier kan niet naar zijn eigen pagina leiden.",
      en: "The form cannot lead to its own page.",
    };
  }
  if (exists(next)) return undefined;
  return {
    nl: `Er is geen pagina ${next}. Kies een pagina, of de betaalpagina van een abonnement, zoals /go/trial.`,
    en: `There is no page ${next}. Choose a page, or the checkout of a plan, such as /go/trial.`,
  };
}
