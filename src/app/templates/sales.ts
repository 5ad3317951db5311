import { loadAlert } from "~/app/loading/alert.server";
import { loadClaim } from "~/app/loading/claims.server";
import { loadLeadForm } from "~/app/loading/lead-form.server";
import { loadPage, type PageData } from "~/app/loading/load-page.server";
import type { PageSource } from "~/app/loading/page-source.server";
import { loadTestimonials } from "~/app/loading/testimonials.server";
import { template } from "~/app/template";
import leadPopup from "~/content/nl/lead-popup";
import nl from "~/content/nl/sales";
import type { StatId, StatsCopy } from "~/content/types/sales";
import type { PageContext } from "~/domain/site/page-context";
import { fill } from "~/domain/text/copy";
import { formatGain } from "~/domain/text/format";
import type { ExampleTrade } from "~/pages/sales/example";
import { SalesPage, type SalesPageProps } from "~/pages/sales/sales-page";
import type { Stat } from "~/pages/sales/stats";

const statIds: StatId[] = ["members", "investedMillions", "tradesMillions", "return2024"];

function loadTrade(page: PageSource): ExampleTrade | undefined {
  const { prices, footnote } = loadAlert(page);
  if (!prices) return undefined;
  const [bought, ended] = prices;
  const percent = Math.round((ended.cents / bought.cents - 1) * 100);
  return { bought, ended, footnote, change: formatGain(percent, page.language) };
}

function loadStats(page: PageSource, { labels, units }: StatsCopy): Stat[] {
  return statIds.flatMap((id) => {
    const claim = loadClaim(page, id);
    if (!claim) return [];
    const figure = fill(units[id], { figure: claim.text });
    return { id, figure, label: labels[id], footnote: claim.footnote };
  });
}

function load(context: PageContext): PageData<SalesPageProps> {
  return loadPage(context, (page) => {
    const { popup, ...copy } = page.copy("sales", { nl });
    const { success, ...invitation } = popup;
    const { form, heading } = page.copy("lead-popup", { nl: leadPopup });
    return {
      copy,
      popup: { copy: { ...invitation, heading }, form: loadLeadForm(page, { ...form, success }) },
      trade: loadTrade(page),
      stats: loadStats(page, copy.stats),
      testimonials: loadTestimonials(page, 1),
      challengeHref: page.link("/challenge-fb"),
    };
  });
}

export default template(SalesPage, load);
