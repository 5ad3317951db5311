import { exampleTrades } from "~/content/example-trades";
import type { TradeCardCopy } from "~/content/types/signals";
import { isShown } from "~/domain/catalogue/claims";
import type { Trade } from "~/domain/settings/trades";
import { fill } from "~/domain/text/copy";
import { formatDate, formatGain, formatNumber, timeZone } from "~/domain/text/format";
import { dayMs } from "~/domain/time/calendar";
import type { PriceChange, TradeView } from "~/pages/signals/signals-view";
import type { PageSource } from "./page-source.server";

function dayNumber(time: number): number {
  return Date.parse(new Date(time).toLocaleDateString("sv", { timeZone })) / dayMs;
}

function delayOf({ date, disclosureDate }: Trade["transaction"], copy: TradeCardCopy): string {
  const days = dayNumber(disclosureDate) - dayNumber(date);
  return [copy.delay.none, copy.delay.one][days] ?? fill(copy.delay.other, { days });
}

/** The operator's trades in their order: live, only those with a source. Or a preview's examples. */
export function loadTrades(page: PageSource, copy: TradeCardCopy): TradeView[] {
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
      footnote: source === undefined ? undefined : page.footnotes.numberOf(source),
    }));
}
