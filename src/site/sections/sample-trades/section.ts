import { isShown } from "~/domain/catalogue/claims";
import type { Trade } from "~/domain/settings/trades";
import { fill } from "~/domain/text/copy";
import { formatDate, formatGain, formatNumber } from "~/domain/text/format";
import type { Language } from "~/domain/text/language";
import { allTrades, daysBetween, isInFuture } from "~/domain/trades/trades";
import { defineSection } from "~/site/define-section";
import type { PageSource } from "~/site/page-source";
import { sampleTradesCopy, type TradeCardCopy } from "./copy";
import { exampleTrades } from "./example-trades";
import type { Performance, PriceChange, TradeView } from "./trade-view";
import { SampleTrades } from "./view";

function delayOf({ date, disclosureDate }: Trade["transaction"], copy: TradeCardCopy): string {
  const days = daysBetween(date, disclosureDate);
  return [copy.delay.none, copy.delay.one][days] ?? fill(copy.delay.other, { days });
}

function performanceOf(written: Trade["performance"], language: Language): Performance | undefined {
  const { priceChangeSinceTrade: share, spyChangeSinceTrade: market } = written ?? {};
  if (share === undefined) return undefined;
  const change = (percent: number): PriceChange => ({
    percent,
    text: formatGain(percent, language),
  });
  return {
    change: change(share),
    marketChange: market === undefined ? undefined : change(market),
    indexAfter: formatNumber(100 + share, language),
  };
}

/** The operator's disclosed trades in their order: live, only those with a source. Or a preview's examples. */
function loadTrades(page: PageSource, copy: TradeCardCopy): TradeView[] {
  const { settings, language } = page;
  const own = allTrades(settings);
  const isExample = !page.live && own.length === 0;
  const trades = isExample ? exampleTrades : own;
  return trades
    .filter((trade) => isShown(trade.source, settings) && !isInFuture(trade, page.context.now))
    .map(({ politician, position, owner, stock, transaction, performance, source }, index) => ({
      number: index + 1,
      isExample,
      stock,
      facts: { politician, position, owner, type: transaction.type, amount: transaction.amount },
      traded: formatDate(transaction.date, language),
      disclosed: formatDate(transaction.disclosureDate, language),
      delay: delayOf(transaction, copy),
      description: transaction.description,
      performance: performanceOf(performance, language),
      footnote: page.footnotes.cite(source),
    }));
}

export default defineSection({
  label: { nl: "Voorbeeldsignalen", en: "Sample signals" },
  group: "proof",
  needs: ["signal-plans"],
  load(page) {
    const copy = page.copy(sampleTradesCopy);
    return { copy, trades: loadTrades(page, copy.card) };
  },
  View: SampleTrades,
});
