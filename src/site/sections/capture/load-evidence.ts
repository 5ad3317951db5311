import type { Settings } from "~/domain/settings/schema";
import type { TradeCopy } from "~/site/features/trades/copy";
import { type DisclosedTrade, loadTrades } from "~/site/features/trades/load-trades";
import type { PageSource } from "~/site/page-source";

type Testimonial = Settings["testimonials"][number];

export interface EvidenceView {
  filings?: { copy: TradeCopy; trades: (DisclosedTrade & { footnote?: number })[] };
  testimonial?: Testimonial;
}

// A capture page must fit in one round trip, so it gets little of each.
const maxTrades = 2;
const maxQuoteLength = 300;

/** The first that is short, or else the shortest. A quote is never cut. */
function shortTestimonial({ settings, language }: PageSource): Testimonial | undefined {
  const length = ({ quote }: Testimonial): number => Math.max(quote.length, maxQuoteLength);
  return settings.testimonials
    .filter((testimonial) => testimonial.language === language)
    .sort((one, other) => length(one) - length(other))[0];
}

/** What the operator has as proof, but for what another section of the page shows in full. */
export function loadEvidence(page: PageSource): EvidenceView | undefined {
  const has = (type: string): boolean =>
    page.context.page.sections.some((one) => one.type === type);
  const latest = has("latest-trades") ? undefined : loadTrades(page, maxTrades);
  const testimonial = has("testimonials") ? undefined : shortTestimonial(page);
  if (!latest && !testimonial) return undefined;
  // Footnotes, because a link would lead a paid visit away from the form.
  const cited = (trade: DisclosedTrade): DisclosedTrade & { footnote?: number } => ({
    ...trade,
    footnote: page.footnotes.cite(trade.source),
  });
  return { filings: latest && { ...latest, trades: latest.trades.map(cited) }, testimonial };
}
