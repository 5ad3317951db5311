import { loadPage, type PageData } from "~/app/loading/load-page.server";
import type { PageSource } from "~/app/loading/page-source.server";
import { loadPlan } from "~/app/loading/plans.server";
import { template } from "~/app/template";
import de from "~/content/de/checkout-preview";
import en from "~/content/en/checkout-preview";
import fr from "~/content/fr/checkout-preview";
import nl from "~/content/nl/checkout-preview";
import type { PlanId } from "~/domain/catalogue/plans";
import type { PageContext } from "~/domain/site/page-context";
import {
  CheckoutPreviewPage,
  type CheckoutPreviewPageProps,
} from "~/pages/info/checkout-preview-page";

const paidOnce: readonly PlanId[] = ["lifetime", "holiday"];

/** Only Dutch has a second thank-you page, for plans that are paid once. */
function thankYouLink(page: PageSource, plan: PlanId): string | undefined {
  if (page.language !== "nl") return page.linkTo(["thank-you"]);
  return page.link(paidOnce.includes(plan) ? "/bedankt-lifetime" : "/bedankt");
}

function load(context: PageContext): PageData<CheckoutPreviewPageProps> {
  return loadPage(context, (page) => {
    const [id] = page.row.sells ?? [];
    const plan = id && loadPlan(page, id);
    if (!plan) throw new Error(`${page.row.path} has no plan on offer`);
    const price = { price: plan.price, vat: plan.vat };
    const { plans, ...copy } = page.copy("checkout-preview", { nl, en, fr, de }, price);
    return {
      copy,
      plan: plans[plan.id],
      settingsKey: `markets.${page.language}.plans.${plan.id}.checkout`,
      thankYouHref: thankYouLink(page, plan.id),
    };
  });
}

export default template(CheckoutPreviewPage, load);
