import { loadPage, type PageData } from "~/app/loading/load-page.server";
import type { PageSource } from "~/app/loading/page-source.server";
import { loadPlan } from "~/app/loading/plans.server";
import { loadTrades } from "~/app/loading/trades.server";
import { template } from "~/app/template";
import accessCopy from "~/content/en/access";
import en from "~/content/en/signals";
import type { PageContext } from "~/domain/site/page-context";
import { formatMoney } from "~/domain/text/format";
import { GateOrOffer, type GateOrOfferProps } from "~/pages/signals/gate-or-offer";
import type { SignalsPageProps } from "~/pages/signals/signals-page";

function loadOffer(page: PageSource, isNewlyGranted: boolean): SignalsPageProps {
  const copy = page.copy("signals", { en });
  const plans = (["trial", "monthly", "lifetime"] as const).flatMap((id) => {
    const plan = loadPlan(page, id);
    if (!plan) return [];
    // A trial's price in the catalogue is what it renews at.
    const free = { price: formatMoney(0, page.language), former: undefined };
    return { ...plan, ...(id === "trial" && free), id };
  });
  return { copy, plans, trades: loadTrades(page, copy.card), isNewlyGranted };
}

function load(context: PageContext): PageData<GateOrOfferProps> {
  return loadPage(context, (page): GateOrOfferProps => {
    const { access } = page.context;
    if (access?.status === "granted" || access?.status === "admitted") {
      return loadOffer(page, access.status === "granted");
    }
    const copy = page.copy("access", { en: accessCopy });
    return context.exported ? { copy, offer: loadOffer(page, false) } : { copy, verdict: access };
  });
}

export default template(GateOrOffer, load);
