import { readAddress } from "~/domain/settings/spellings";
import { fill } from "~/domain/text/copy";
import { formatDate, formatGain } from "~/domain/text/format";
import { knownWord } from "~/domain/trades/trade-words";
import { daysBetween, isNew, latestTrades, type SourcedTrade } from "~/domain/trades/trades";
import type { PageSource } from "~/site/page-source";
import { type TradeCopy, tradeCopy } from "./copy";
import { type TradeWords, translateTrade } from "./translate-trade";

export interface PerformanceView {
  change: string;
  market?: string;
  /** Only who bought the share itself gained or lost by its price. */
  outcome?: "gain" | "loss";
}

export interface DisclosedTrade extends TradeWords {
  politician: string;
  ticker: string;
  isPurchase: boolean;
  isNew: boolean;
  traded: string;
  disclosed: string;
  delay: string;
  performance?: PerformanceView;
  /** As it was written. */
  source: string;
  /** Where the source is a web address. */
  link?: { href: string; host: string };
}

export interface TradesView {
  copy: TradeCopy;
  trades: DisclosedTrade[];
}

function performanceOf(
  page: PageSource,
  trade: SourcedTrade,
  isPurchase: boolean,
): PerformanceView | undefined {
  const { priceChangeSinceTrade: change, spyChangeSinceTrade: market } = trade.performance ?? {};
  if (change === undefined) return undefined;
  const asset = knownWord("asset", trade.stock.type ?? "Stock");
  const follows = isPurchase && change !== 0 && (asset === "Stock" || asset === "ETF");
  return {
    change: formatGain(change, page.language),
    market: market === undefined ? undefined : formatGain(market, page.language),
    outcome: follows ? (change > 0 ? "gain" : "loss") : undefined,
  };
}

function viewOf(page: PageSource, trade: SourcedTrade, { delay }: TradeCopy): DisclosedTrade {
  const { now, exported } = page.context;
  const { type, date, disclosureDate } = trade.transaction;
  const days = daysBetween(date, disclosureDate);
  const isPurchase = knownWord("type", type) === "Purchase";
  const href = readAddress(trade.source);
  return {
    ...translateTrade(page, trade),
    politician: trade.politician,
    ticker: trade.stock.ticker,
    isPurchase,
    // An exported page cannot take the word back a week later.
    isNew: !exported && isNew(trade, now),
    traded: formatDate(date, page.language, "medium"),
    disclosed: formatDate(disclosureDate, page.language, "medium"),
    delay: [delay.none, delay.one][days] ?? fill(delay.other, { days }),
    performance: performanceOf(page, trade, isPurchase),
    source: trade.source,
    link: href ? { href, host: new URL(href).hostname.replace(/^www\./, "") } : undefined,
  };
}

/** The latest sourced trades, whatever their outcome. Undefined where the operator has none. */
export function loadTrades(page: PageSource, limit: number): TradesView | undefined {
  const latest = latestTrades(page.settings, page.context.now).slice(0, limit);
  if (latest.length === 0) return undefined;
  const copy = page.copy(tradeCopy);
  return { copy, trades: latest.map((trade) => viewOf(page, trade, copy)) };
}
