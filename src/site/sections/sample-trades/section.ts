import { isShown } from "~/domain/catalogue/claims";
import type { Trade } from "~/domain/settings/trades";
import { fill } from "~/domain/text/copy";
import { formatDate, formatGain, formatNumber, timeZone } from "~/domain/text/format";
import { dayMs } from "~/domain/time/calendar";
import { defineSection } from "~/site/define-section";
import type { PageSource } from "~/site/page-source";
import { sampleTradesCopy, type TradeCardCopy } from "./copy";
import { exampleTrades } from "./example-trades";
import type { PriceChange, TradeView } from "./trade-view";
import { SampleTrades } from "./view";

function dayNumber(time: number): number {
  return Date.parse(new Date(time).toLocaleDateString("sv", { timeZone })) / dayMs;
}

function delayOf({ date, disclosureDate }: Trade["transaction"], copy: TradeCardCopy): string {
  const days = dayNumber(disclosureDate) - dayNumber(date);
  return [copy.delay.none, copy.delay.one][days] ?? fill(copy.delay.other, { days });
}

/** The operator's trades in their order: live, only those with a source. Or a preview's examples. */
function loadTrades(page: PageSource, copy: TradeCardCopy): TradeView[] {
  const { settings, language } = page;
  const isExample = !page.live && settings.trades.length === 0;
  const trades = isExample ? exampleTrades : settings.trades;
  const change = (percent: number): PriceChange => ({
    percent,
    text: formatGain(percent, language),
  });
  return trades
    .filter(({ source }) => isShown(source, settings))
    .map(({ politician, position, owner, stock, transaction, performance, source }, index) => ({
      number: index + 1,
      isExample,
      stock,
      facts: { politician, position, owner, type: transaction.type, amount: transaction.amount },
      traded: formatDate(transaction.date, language),
      disclosed: formatDate(transaction.disclosureDate, language),
      delay: delayOf(transaction, copy),
      description: transaction.description,
      change: change(performance.priceChangeSinceTrade),
      marketChange: change(performance.spyChangeSinceTrade),
      indexAfter: formatNumber(100 + performance.priceChangeSinceTrade, language),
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
