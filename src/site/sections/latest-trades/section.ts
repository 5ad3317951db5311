import { defineSection } from "~/site/define-section";
import { loadTrades } from "~/site/features/trades/load-trades";
import { number, shaded, withStandard } from "~/site/options";
import { latestTradesCopy } from "./copy";
import { LatestTrades, type LatestTradesProps } from "./view";

/** The operator's sourced trades, the newest disclosure first. It has no examples. */
export default defineSection({
  label: { nl: "Laatste transacties", en: "Latest trades" },
  group: "proof",
  options: {
    limit: withStandard(number({ nl: "Hoogste aantal", en: "Most to show" }, 12), 3),
    shaded,
  },
  load(page, { limit, shaded }): LatestTradesProps | undefined {
    const latest = loadTrades(page, limit);
    if (!latest) return undefined;
    const trades = latest.trades.map((trade) => ({
      ...trade,
      footnote: trade.link ? undefined : page.footnotes.cite(trade.source),
    }));
    return { copy: page.copy(latestTradesCopy), labels: latest.copy, trades, shaded };
  },
  View: LatestTrades,
});
