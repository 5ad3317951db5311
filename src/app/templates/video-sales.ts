import { loadAlert } from "~/app/loading/alert.server";
import { loadClaim } from "~/app/loading/claims.server";
import { loadPage, type PageData } from "~/app/loading/load-page.server";
import type { PageSource } from "~/app/loading/page-source.server";
import { loadPricing } from "~/app/loading/pricing.server";
import { loadTestimonials } from "~/app/loading/testimonials.server";
import { loadVideo } from "~/app/loading/video.server";
import { template } from "~/app/template";
import nl from "~/content/nl/video-sales";
import type { ReturnsCopy } from "~/content/types/video-sales";
import type { PageContext } from "~/domain/site/page-context";
import { fill } from "~/domain/text/copy";
import { formatPercent, formatWholeEuros } from "~/domain/text/format";
import type { InvestorReturn } from "~/pages/video-sales/returns";
import { unlocksAt } from "~/pages/video-sales/use-offer-lock";
import { VideoSalesPage, type VideoSalesPageProps } from "~/pages/video-sales/video-sales-page";

const exampleAmountCents = 1_000_000;

/** Both returns, or none: one alone compares nothing. */
function loadReturns(page: PageSource, copy: ReturnsCopy): InvestorReturn[] | undefined {
  const politician = loadClaim(page, "return2024");
  const traditional = politician && loadClaim(page, "market2024");
  if (!politician || !traditional) return undefined;
  const claims = { politician, traditional };
  return (["traditional", "politician"] as const).map((id) => ({
    name: claims[id].name ?? copy.investors[id].name,
    detail: copy.investors[id].detail,
    claim: claims[id],
    outcome: fill(copy.outcome, {
      amount: formatWholeEuros(exampleAmountCents, page.language),
      outcome: formatWholeEuros(exampleAmountCents * (1 + claims[id].value / 100), page.language),
    }),
  }));
}

function load(context: PageContext): PageData<VideoSalesPageProps> {
  return loadPage(context, (page) => {
    const threshold = formatPercent(unlocksAt, page.language);
    const copy = page.copy("video-sales", { nl }, { threshold });
    const video = loadVideo(page, page.settings.videos.vsl);
    const pricing = loadPricing(page);
    const [firstPlan] = pricing.plans;
    return {
      copy,
      video: { ...video, copy: { ...video.copy, title: copy.hero.poster } },
      pricing,
      joinHref: firstPlan && (page.linkTo(["plan-picker"]) ?? firstPlan.href),
      alert: loadAlert(page),
      returns: loadReturns(page, copy.returns),
      testimonials: loadTestimonials(page, 3),
    };
  });
}

export default template(VideoSalesPage, load);
